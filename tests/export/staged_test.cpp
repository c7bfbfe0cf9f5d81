// Exports of a scene with a stage or a moving camera.
#include "exporting.hpp"
#include "timing.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

Animation meadowWalk(CameraMove move = CameraMove::Fixed) {
    Scene scene;
    scene.chain.links = 0;
    scene.stage.name = "meadow";
    scene.camera.move = move;
    return Animation(scene);
}

}  // namespace

TEST_CASE("a video of a stage lasts until it comes round, and ends where it began") {
    const Animation walk = meadowWalk(GENERATE(CameraMove::Fixed, CameraMove::Turntable));
    ExportRequest request{.kind = ExportKind::Mp4};
    CHECK(timingOf({walk, request, {}}).plays == walk.circuit().plays);

    request.seconds = 20;
    const Timing timing = timingOf({walk, request, {}});
    const Animation closed = closedFor(walk, timing);
    const Frame first = closed.frameAt(0), next = closed.frameAt(timing.plays - 1e-6);
    CHECK(glm::distance(first.camera.eye, next.camera.eye) < 1e-3f);
    CHECK(std::remainder(first.stage.origin.z - next.stage.origin.z, kStageLength * first.stage.unit) ==
          Approx(0).margin(1e-3));
}

TEST_CASE("an export of one character says that it leaves out the stage, and does") {
    const ScratchFolder folder;
    const std::string name = GENERATE("a.bvh", "a.frag", "a.png");
    const ExportRequest request{.size = ivec2(32), .frames = 2};
    CHECK_THAT(exportTo(folder / name, meadowWalk(), request).summary, containsText("leaves out the stage."));
    const std::string staged = contentsOf(folder / name);
    const Animation studio(Scene{.chain = {.links = 0}});
    CHECK_THAT(exportTo(folder / name, studio, request).summary, !containsText("leaves out"));
    CHECK(contentsOf(folder / name) == staged);
    CHECK_THAT(exportTo(folder / "b%d.png", meadowWalk(), request).summary, !containsText("leaves out"));
}
