#include "fieldwalk/scene/camera_move.hpp"

#include "fieldwalk/scene/live_figure.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {
namespace {

Animation filmed(const std::string& toml) {
    return Animation(sceneFromToml("chain.links = 0\n" + toml, "test"));
}

float degreesApart(float a, float b) { return std::abs(std::remainder(a - b, 360.0f)); }

const std::string kTurningSteps = R"(
step = [{ move = "walk", seconds = 3, turn = 150 }, { move = "walk", seconds = 3 }]
)";

}  // namespace

TEST_CASE("a turntable goes round evenly, in whole plays of a loop") {
    const Animation walk = filmed("camera = { move = 'turntable', seconds = 5, yaw = 10 }");
    const int plays = walk.circuit().plays;
    CHECK(plays == int(std::lround(5 / walk.seconds())));
    for (const double share : {0.0, 0.25, 0.6, 1.0, 1.25})
        CHECK(degreesApart(walk.cameraSettingsAt(share * plays).yaw, float(10 + 360 * share)) < 0.01f);
    CHECK(glm::distance(walk.frameAt(0.3).camera.eye, walk.frameAt(plays + 0.3).camera.eye) < 1e-4f);
    CHECK(glm::distance(walk.frameAt(0.3).camera.eye, walk.frameAt(1.3).camera.eye) > 1);

    const Animation sequence =
        filmed("camera = { move = 'turntable', seconds = 8, yaw = 0 }" + kTurningSteps);
    CHECK(sequence.cameraSettingsAt(2 / sequence.seconds()).yaw == Approx(90));
}

TEST_CASE("a following camera turns with the figure, smoothly") {
    const Animation follow = filmed("camera = { move = 'follow', yaw = 180 }" + kTurningSteps);
    CHECK(degreesApart(follow.cameraSettingsAt(0).yaw, 180) < 2);
    CHECK(degreesApart(follow.cameraSettingsAt(1).yaw, 330) < 1);
    for (int frame = 0; frame < 360; frame++)
        CHECK(degreesApart(follow.cameraSettingsAt(frame / 360.0).yaw,
                           follow.cameraSettingsAt((frame + 1) / 360.0).yaw) < 1.5f);

    LiveFigure live(follow);
    live.drive().steer(kLeft, false);
    for (int frame = 0; frame < 300; frame++) live.advance(1.0 / 60);
    CHECK(degreesApart(live.shownIn(follow).cameraSettingsAt(0).yaw, 270) < 2);
}

TEST_CASE("the camera passes through its keys without overshoot, and cuts between two at one time") {
    const std::vector<CameraKey> keys{{.time = 1, .yaw = 0, .zoom = 1},
                                      {.time = 2, .yaw = 80, .zoom = 4},
                                      {.time = 5, .yaw = 90, .zoom = 1},
                                      {.time = 5, .yaw = -60, .fov = 50},
                                      {.time = 6, .yaw = -30}};
    const auto at = [&](double time) { return cameraAt({.move = CameraMove::Keys}, keys, time, 0); };
    CHECK(at(0).yaw == 0);
    CHECK(at(2).zoom == Approx(4));
    CHECK(at(1.5).zoom == Approx(2));
    CHECK(at(1.01).yaw < 0.05f);
    for (int i = 100; i < 499; i++) {
        CHECK(at(i / 100.0).yaw <= at((i + 1) / 100.0).yaw);
        CHECK(at(i / 100.0).yaw <= 90);
    }
    CHECK(at(5).yaw == -60);
    CHECK(at(5).fov == 50);
    CHECK(at(60).yaw == -30);
    const CameraSettings turned = cameraAt({.move = CameraMove::Keys}, keys, 2, 170);
    CHECK(turned.yaw == Approx(-110));
    CHECK(keyOf(turned, 2, 170, 400).yaw == Approx(440));
}

TEST_CASE("camera keys are saved, and must be in order") {
    const Scene scene =
        sceneFromToml("camera_key = [{ time = 0, fov = 50 }, { time = 2, yaw = 700 }]", "keys");
    CHECK(sceneFromToml(sceneToToml(scene), "saved") == scene);
    CHECK_THROWS_WITH(sceneFromToml("[[camera_key]]\ntime = 2\n[[camera_key]]\ntime = 1", "keys"),
                      containsText("keys:4: camera_key.2.time"));
}

}  // namespace fieldwalk::test
