// An exported model, read back as a clip.
#include "exporting.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/motion/clip.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

TEST_CASE("each move of an exported model comes back, on its own body and on another") {
    const ScratchFolder folder;
    Scene scene = presetScene(GENERATE("adult", "knight"));
    scene.chain.links = 6;
    const Animation exported(scene);
    ExportRequest request;
    request.moves = {"walk", "run", "jump", "wave"};
    request.rootMotion = true;
    request.triangles = kFewestTriangles;
    exportTo(folder / "set.glb", exported, request);

    for (const std::string& name : request.moves) {
        CAPTURE(scene.figure.heads, name);
        Scene playing = scene;
        playing.moves.playing = name;
        const Actor truth(actorSettings(playing));
        playing.moves = {};
        playing.motion = {.file = folder / "set.glb", .animation = name};
        const auto clip = loadClipOf(playing);
        CHECK(layoutOf(*clip, playing.motion).notes.empty());
        CHECK(isMadeAsLoop(*clip, playing.motion) == truth.loops());
        const Actor same(actorSettings(playing, clip));
        playing.figure = presetScene("lanky").figure;
        const Actor other(actorSettings(playing, clip));
        CHECK(same.seconds() == Approx(truth.seconds()));

        constexpr int kSteps = 50;
        float gap = 0, kneeSquares = 0;
        for (int step = 0; step < kSteps; step++) {
            const double phase = double(step) / kSteps;
            const auto travelling = [phase](const Actor& actor) {
                return forwardKinematics(actor.body().skeleton,
                                         actor.move().rootMotion(phase) * actor.move().poseInPlace(phase));
            };
            const Joints wanted = travelling(truth), played = travelling(same);
            for (int joint = 0; joint < kJointCount; joint++)
                gap = std::max(gap, glm::distance(wanted.position[joint], played.position[joint]));
            const float knee =
                other.pose(phase).flexion[kLegL.index] - truth.pose(phase).flexion[kLegL.index];
            kneeSquares += knee * knee;
        }
        CHECK(gap < 2e-3f * truth.body().height);
        CHECK(glm::degrees(std::sqrt(kneeSquares / kSteps)) < 6);
    }
}
