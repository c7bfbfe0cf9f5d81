#include "model/camera_editing.hpp"

#include "desktop.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::viewer;

TEST_CASE("a view is keyed at the playhead, in place of a key that is there") {
    Studio studio(Animation(sceneFromToml(R"(
chain.links = 0
step = [{ move = "walk", seconds = 4 }]
camera_key = [{ time = 0 }, { time = 2, yaw = 20 }, { time = 2, yaw = 90, stage = "street" }]
)",
                                          "test")));
    const auto keyView = [&studio](double seconds, float yaw) {
        studio.playback.scrubOver(seconds / studio.animation().seconds(), studio.animation());
        studio.document.look({.yaw = yaw});
        addCameraKey(studio);
    };
    const auto keys = [&studio] { return studio.scene().cameraKeys; };
    keyView(1, 10);
    REQUIRE(keys().size() == 4);
    CHECK(keys()[1] == CameraKey{.time = 1, .yaw = 10});
    CHECK(studio.scene().camera.move == CameraMove::Keys);
    keyView(2, 120);
    REQUIRE(keys().size() == 4);
    CHECK(keys()[2].yaw == 20);
    CHECK(keys()[3] == CameraKey{.time = 2, .yaw = 120, .stage = "street"});
    CHECK(cameraInHand(studio).yaw == Approx(120));

    for (int i = 0; i < 4; i++) removeCameraKey(studio, 0);
    CHECK(studio.scene().camera.move == CameraMove::Fixed);
}

TEST_CASE("a stage is chosen and the camera is keyed in the window", "[window]") {
    const test::Desktop desktop({1024, 720});
    const auto file = desktop.folder() / "stage.toml";
    saveScene({.chain = {.links = 0}}, file);
    test::RunningViewer viewer(desktop, {file.string(), "--window", "1024x720"});
    viewer.click("panel/Stage");
    const Image studio = viewer.picture();
    viewer.click("stage/meadow");
    CHECK(test::differingShare(studio, viewer.picture()) > 0.5);
    viewer.click("camera move/Keyframed");
    viewer.click("Keyframe 1 at 0 s");
    viewer.press("ctrl+s");
    const Scene saved = readScene(file);
    CHECK(saved.stage.name == "meadow");
    CHECK(saved.cameraKeys.size() == 1);
}
