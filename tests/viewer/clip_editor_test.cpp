#include "model/moves/clip_editor.hpp"

#include "desktop.hpp"
#include "fieldwalk/export/export.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "saved_studio.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;

namespace {

/// Four seconds of walking, by another body.
std::string walkingTake() {
    Scene scene = presetScene("adult");
    scene.moves.steps = {{"walk", 4}};
    return formatBvh(Actor(actorSettings(scene)), {.frames = 120, .rootMotion = true});
}

struct Editing : Saved {
    Editing() {
        writeFile(folder / "Long Walk.bvh", walkingTake());
        studio.openFile(folder / "Long Walk.bvh");
    }

    ClipEditor editor() {
        auto editor = ClipEditor::of(studio);
        if (!editor) throw std::logic_error("no clip is playing");
        return *editor;
    }
};

}  // namespace

TEST_CASE_METHOD(Editing, "in and out points keep to the file's frames, and cannot cross") {
    editor().trim(RangeEnd::In, 0.5, true);
    editor().trim(RangeEnd::In, 1.01, true);
    studio.document.endDrag();
    CHECK(studio.scene().motion.range.start == Approx(1));
    editor().trim(RangeEnd::Out, 0.2);
    CHECK(studio.animation().seconds() == Approx(2.0 / 30).margin(1e-4));
    CHECK(studio.playback.phase() == 1);
    editor().trim(RangeEnd::Out, 99);
    CHECK(studio.scene().motion.range.end == 0);
    for (int step = 0; step < 3; step++) studio.document.undo();
    CHECK(studio.scene().motion.range == ClipRange());
}

TEST_CASE_METHOD(Editing, "moves are cut from one file, named, saved and removed") {
    editor().loopBestCycle();
    CHECK(studio.animation().actor().loops());
    CHECK(studio.animation().seconds() ==
          Approx(Actor(actorSettings(presetScene("adult"))).seconds()).margin(0.04));
    Scene stepped = studio.scene();
    stepped.moves.steps = {{"idle", 1}, {"clip", 2}};
    stepped.moves.playing = "clip";
    studio.edit(stepped, "Steps");
    editor().name(editor().freeName());
    CHECK(studio.scene().moves.steps[1].move == "long walk");
    CHECK(studio.scene().motion.file.empty());

    editor().cutAnother();
    CHECK_FALSE(studio.animation().actor().loops());
    editor().trim(RangeEnd::Out, 2);
    editor().name(editor().freeName());
    CHECK(editor().setting("end").key == "clip.long walk_2.end");
    editor().name("Long walk");
    CHECK_THAT(notice(Topic::General).text, containsText("another move"));

    studio.save();
    studio.openFile(file);
    CHECK(studio.animation().seconds() == Approx(2));
    CHECK_FALSE(studio.document.dirty());
    playNamedClip(studio, 0);
    editor().remove();
    CHECK(studio.scene().moves.clips.size() == 1);
    CHECK(studio.scene().moves.steps.size() == 1);
}

TEST_CASE_METHOD(Editing, "a kept clip whose file is lost stays in the scene, and can be found") {
    editor().name("stroll");
    studio.save();
    std::filesystem::rename(folder / "Long Walk.bvh", folder / "moved.bvh");
    studio.openFile(file);
    CHECK(studio.edit(withHeads(studio.scene(), 7), "Heads"));
    CHECK_THROWS_WITH(checkExport(studio.animation(), {folder / "a.glb", ExportKind::Glb}),
                      containsText("Long Walk.bvh"));
    Notice(notice(Topic::Clip)).remedy();
    studio.fileRequest.value_or(FileRequest()).then(folder / "moved.bvh");
    CHECK(editor().motion().name() == "stroll");
    CHECK_FALSE(studio.notices.all().contains(Topic::Clip));
}

TEST_CASE("a clip is trimmed on the timeline, looped and kept", "[window]") {
    const Desktop desktop({1024, 860});
    writeFile(desktop.folder() / "take.bvh", walkingTake());
    RunningViewer viewer(desktop, {"take.bvh", "--set", "chain.links=0"});
    viewer.drag("in point", vec2(0.5f), {12, 0.5f});
    const double start = viewer.value("motion.start");
    CHECK(start > 0.5);
    viewer.click("overview", {0.9f, 0.5f});
    viewer.press("o");
    CHECK(viewer.value("motion.end").get<double>() == Approx(3.6).margin(0.2));
    viewer.click("panel/Motion");
    viewer.moveTo(viewer.place("Best cycle"));
    desktop.xdotool({"click", "1"});
    viewer.waitFor("the loop play", [](RunningViewer::Json now) { return now["playing"] == true; });
    viewer.press("space");
    CHECK(viewer.value("motion.loop") == true);
    CHECK(viewer.value("motion.start") >= start - 1e-3);
    viewer.click("Keep as a move");
    CHECK(viewer.value("motion.move") == "take");
}
