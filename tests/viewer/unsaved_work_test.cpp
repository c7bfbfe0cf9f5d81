// The viewer loses nothing: not the user's edits, nor another program's, nor other people's files.
#include <csignal>

#include "desktop.hpp"
#include "eventually.hpp"
#include "fieldwalk/export/export.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/motion/clip.hpp"
#include "saved_studio.hpp"
#include "shell/window.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using namespace fieldwalk::viewer;
namespace fs = std::filesystem;

namespace {

void writeClip(const fs::path& path, int frames) {
    writeFile(path, formatBvh(Animation(bareScene()).actor(), {frames}));
}

}  // namespace

TEST_CASE_METHOD(Saved, "quitting asks after the file was deleted") {
    fs::remove(file);
    studio.quit();
    REQUIRE_FALSE(studio.quitting);
    studio.save(studio.afterUnsavedPrompt);
    CHECK(studio.quitting);
    CHECK(readScene(file) == bareScene());
}

TEST_CASE_METHOD(Saved, "saving asks before it replaces another program's version") {
    studio.edit(withHeads(bareScene(), 5), "Heads");
    writeFile(file, "figure.heads = 6");
    if (GENERATE(false, true)) watch();
    studio.quit();
    studio.save(studio.afterUnsavedPrompt);
    CHECK(readScene(file).figure.heads == 6);
    CHECK_FALSE(studio.quitting);
    Notice(notice()).other();
    CHECK(readScene(file).figure.heads == 5);
    CHECK(studio.quitting);
}

TEST_CASE_METHOD(Saved, "comments outlive saving, under another name too, and stay out of other scenes") {
    writeFile(file, "figure.heads = 6 # as drawn\n");
    studio.openFile(file);
    studio.edit(withHeads(studio.scene(), 7), "Heads");
    fs::remove(file);
    studio.save();
    studio.document.save(folder / "copy.toml");
    for (const fs::path& saved : {file, folder / "copy.toml"})
        CHECK_THAT(readFile(saved, 1 << 20), containsText("heads = 7  # as drawn"));
    studio.newScene();
    studio.document.save(file);
    CHECK_THAT(readFile(file, 1 << 20), !containsText("as drawn"));
}

TEST_CASE_METHOD(Saved, "a clip that is opened again is read again") {
    writeClip(folder / "a.bvh", 10);
    studio.openFile(folder / "a.bvh");
    const int frames = studio.animation().clip()->frameCount;
    writeClip(folder / "a.bvh", 20);
    studio.openFile(folder / "a.bvh");
    CHECK(studio.animation().clip()->frameCount == frames + 10);
    studio.document.undo();
    CHECK(studio.animation().clip()->frameCount == frames);
}

TEST_CASE_METHOD(Saved, "a scene whose clip is missing opens, keeps the reference, and offers to find it") {
    writeFile(folder / "lost.toml", "figure.heads = 6\n[motion]\nfile = \"gone.bvh\"\nup = \"+y\"\n");
    studio.openFile(folder / "lost.toml");
    REQUIRE(studio.scene().figure.heads == 6);
    studio.edit(withHeads(studio.scene(), 7), "Heads");
    studio.save();
    CHECK_THAT(readFile(folder / "lost.toml", 1 << 20), containsText("\"gone.bvh\""));
    CHECK_THROWS_WITH(checkExport(studio.animation(), {folder / "a.glb", ExportKind::Glb}),
                      containsText("gone.bvh"));

    writeClip(folder / "found.bvh", 10);
    Notice(notice(Topic::Clip)).remedy();
    studio.fileRequest.value_or(FileRequest()).then(folder / "found.bvh");
    CHECK(studio.animation().clip());
    CHECK(studio.scene().motion.up == UpAxis::PlusY);
    CHECK_FALSE(studio.notices.all().contains(Topic::Clip));

    writeClip(folder / "other.bvh", 10);
    Scene typed = studio.scene();
    typed.motion.file = folder / "other.bvh";
    studio.edit(typed, "Clip");
    CHECK(studio.scene().motion.up == UpAxis::Automatic);
}

TEST_CASE_METHOD(Saved, "a preset keeps the colours and chain that the user chose, and says so") {
    studio.applyPreset("brute");
    CHECK(studio.scene().color == presetScene("brute").color);
    Scene mine = studio.scene();
    mine.color[Swatch::Hair] = vec3(1, 0, 1);
    studio.edit(mine, "Hair");
    studio.applyPreset("adult");
    CHECK(studio.scene().figure == presetScene("adult").figure);
    CHECK(studio.scene().color == mine.color);
    CHECK(studio.scene().chain.links == 0);
    CHECK(notice(Topic::General).text == "Kept your colours, chain.");
    Notice(notice(Topic::General)).remedy();
    CHECK(studio.scene() == presetScene("adult"));
}

TEST_CASE("edits outlive a kill, are offered at the next start, and go once they are saved", "[window]") {
    const Desktop desktop({1024, 640});
    const fs::path copies = desktop.folder() / ".state/fieldwalk/recovery";
    saveScene(bareScene(), desktop.folder() / "mine.toml");
    {
        RunningViewer viewer(desktop, {"mine.toml"});
        viewer.click("figure.heads value");
        viewer.enter("6.5");
        REQUIRE(eventually([&] {
            std::error_code ignored;
            for (const auto& entry : fs::directory_iterator(copies, ignored))
                if (entry.path().extension() == ".toml") return true;
            return false;
        }));
        viewer.process().sendSignal(SIGKILL);
    }
    RunningViewer viewer(desktop, {"--set", "chain.links=0"});
    viewer.waitForNotice("mine.toml");
    viewer.click("Restore");
    CHECK(viewer.value("figure.heads") == 6.5);
    CHECK(viewer.state()["title"] == "* mine.toml - fieldwalk");
    viewer.press("ctrl+s");
    CHECK(readScene(desktop.folder() / "mine.toml").figure.heads == 6.5f);
    CHECK(eventually([&] { return fs::is_empty(copies); }));
}

TEST_CASE("the export dialog keeps its own folder, and names the files that it would replace", "[window]") {
    const Desktop desktop({1024, 860});
    fs::create_directory(desktop.folder() / "library");
    writeClip(desktop.folder() / "library/walk.bvh", 4);
    writeFile(desktop.folder() / "package.json", "{}");
    RunningViewer viewer(desktop, {"--window", "1024x860", "--set", "chain.links=0"});
    viewer.press("ctrl+o");
    viewer.click("entry/library");
    // So soon after a click on a folder, one at the same place would be the rest of a double click.
    viewer.click("entry/walk.bvh", {0.2f, 0.5f});
    desktop.xdotool({"key", "Return"});
    viewer.waitFor("the clip", [](RunningViewer::Json now) { return now["panel"] == "Motion"; });
    viewer.press("Home");
    viewer.click("panel/Export");
    const auto exportAs = [&](const std::string& format) {
        viewer.click("export.format");
        viewer.click(format);
        viewer.click("Export...");
    };
    exportAs("BVH motion");
    viewer.press("Return");
    viewer.waitForNotice("Wrote");
    CHECK(fs::exists(desktop.folder() / "walk-export.bvh"));

    exportAs("Sprite sheet");
    viewer.enter("package");
    viewer.place("Replace");
    CHECK(readFile(desktop.folder() / "package.json", 100) == "{}");
    viewer.click("Replace");
    viewer.waitForNotice("package_normal.png");
}

TEST_CASE("shortcuts follow what the keyboard's layout prints", "[window]") {
    const std::string layout = GENERATE("de", "fr", "us(dvorak)");
    CAPTURE(layout);
    const Desktop desktop({1024, 640});
    REQUIRE(PlacedProcess({"setxkbmap", layout}, {desktop.environment()}).wait() == 0);
    RunningViewer viewer(desktop, {"--set", "chain.links=0"});
    viewer.press("question");
    viewer.click("Close");
    viewer.press("ctrl+minus");
    CHECK(viewer.state()["scale"] < 1);
    viewer.press("ctrl+plus");
    CHECK(viewer.state()["scale"] == 1);
    viewer.press("10");  // the code of the first key in the row of digits
    CHECK(viewer.value("camera.yaw") == 0);
    viewer.press("ctrl+apostrophe");
    desktop.xdotool({"key", "ctrl+q"});
    CHECK(viewer.process().wait() == 0);
}

TEST_CASE("the window fits a screen that the system scales") {
    CHECK(windowSizeFor({2880, 1800}, 2, true) == ivec2(1280, 800));
    CHECK(windowSizeFor({2880, 1800}, 2, false) == ivec2(2560, 1600));
    CHECK(windowSizeFor({3840, 2160}, 1, true) == ivec2(2560, 1600));
    CHECK(windowSizeFor({1920, 1080}, 2, true) == ivec2(960, 540));
}
