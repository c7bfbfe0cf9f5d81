#include "model/document/document.hpp"

#include "eventually.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;
using viewer::Document;

TEST_CASE("a drag is one undo step, and each edit another") {
    Document document{Animation(bareScene())};
    for (const float heads : {4.5f, 5.0f, 5.5f}) document.drag(withHeads(bareScene(), heads), "First");
    document.endDrag();
    document.drag(withHeads(bareScene(), 6), "Second");
    document.edit(withHeads(bareScene(), 7), "Third");
    for (const float heads : {6.0f, 5.5f, 4.0f, 4.0f}) {
        document.undo();
        CHECK(document.scene().figure.heads == heads);
    }
    CHECK_FALSE(document.dirty());
    CHECK(document.redoLabel() == "First");
    document.redo();
    CHECK(document.scene().figure.heads == 5.5f);
    CHECK(document.dirty());
    document.edit(withHeads(bareScene(), 3), "Fourth");
    CHECK(document.redoLabel().empty());
}

TEST_CASE("an edit that changes nothing, or is refused, leaves no step") {
    Document document{Animation(bareScene())};
    document.edit(bareScene(), "Same");
    document.drag(withHeads(bareScene(), 5), "There");
    document.drag(bareScene(), "And back");
    Scene unthreaded;
    unthreaded.chain.r2 = unthreaded.chain.r1;
    CHECK_THROWS_AS(document.edit(unthreaded, "Wire"), InputError);
    Scene clipless = bareScene();
    clipless.motion.file = "no such clip.bvh";
    CHECK_THROWS_AS(document.edit(clipless, "Clip"), InputError);
    CHECK(document.scene() == bareScene());
    CHECK(document.undoLabel().empty());
}

TEST_CASE("the history has a limit") {
    Document document{Animation(bareScene())};
    for (std::size_t i = 1; i <= Document::kMostUndoSteps + 5; i++) {
        Scene scene = bareScene();
        scene.light.yaw = float(i) / 2;
        document.edit(scene, "Light");
    }
    while (!document.undoLabel().empty()) document.undo();
    CHECK(document.scene().light.yaw == 2.5f);
}

TEST_CASE("looking around is no edit, and survives undo") {
    Document document{Animation(bareScene())};
    document.edit(withHeads(bareScene(), 5), "Heads");
    document.look({.yaw = 70});
    document.undo();
    CHECK(document.scene().figure.heads == 4);
    CHECK(document.scene().camera.yaw == 70);
    CHECK_FALSE(document.dirty());

    Scene typed = document.scene();
    typed.camera.zoom = 2;
    document.edit(typed, "Zoom");
    CHECK(document.dirty());
    document.undo();
    CHECK(document.scene().camera.zoom == 1);
}

TEST_CASE("a scene that cannot be opened or saved leaves the document alone") {
    const ScratchFolder folder;
    Document document{Animation(bareScene())};
    document.edit(withHeads(bareScene(), 5), "Heads");
    writeFile(folder / "tangled.toml", "chain.r2 = 0.03");
    CHECK_THROWS_WITH(document.open(folder / "tangled.toml"), containsText("tangled.toml: "));
    CHECK_THROWS_AS(document.save(folder / "missing/mine.toml"), InputError);
    CHECK(document.scene().figure.heads == 5);
    CHECK(document.path().empty());
    CHECK(document.dirty());
    CHECK(document.undoLabel() == "Heads");
}

TEST_CASE("the chain catches up with the last edit in the background") {
    Scene scene;
    scene.chain.links = 5;
    Document document{Animation(scene)};
    for (const float heads : {5.0f, 6.0f}) document.drag(withHeads(scene, heads), "Heads");
    document.look({.yaw = 10});
    CHECK(document.animation().isDraft());
    REQUIRE(eventually([&] {
        document.collectCompleted();
        return !document.isCompleting();
    }));
    CHECK_FALSE(document.animation().isDraft());
    CHECK(document.scene().camera.yaw == 10);
    CHECK(document.animation().frameAt(0.3).field.links.back().center ==
          Animation(withHeads(scene, 6)).frameAt(0.3).field.links.back().center);
}
