// Ranges, loops, speed, mirror and travel.
#include "clip_measures.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "support/dice.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

Performer longWalker() {
    Performer performer;
    performer.frames = 151;
    return performer;
}

/// Bends the walk into a circle of this radius.
void walkInCircle(Performer& performer, float radius) {
    changeMotion(performer, [radius, speed = performer.walkSpeed](Pose& pose, float seconds) {
        const float angle = speed * seconds / radius;
        pose.root.z -= speed * seconds;
        pose = Placement{radius * vec3(1 - std::cos(angle), 0, std::sin(angle)), angle} * pose;
    });
}

/// Walks on the spot, with the trunk turned this far from the way that the legs go.
Performer treadmillWalker(float sideways) {
    Performer performer;
    changeMotion(performer, [sideways, speed = performer.walkSpeed](Pose& pose, float seconds) {
        pose.root.z -= speed * seconds;
        pose.rotation[kPelvis] *= glm::angleAxis(sideways, kUp);
        for (const Limb& leg : kLegs)
            pose.rotation[leg.root] = glm::angleAxis(-sideways, kUp) * pose.rotation[leg.root];
    });
    return performer;
}

vec3 travelOf(const Move& move) { return (move.rootMotion(0).inverse() * move.rootMotion(1)).position; }

}  // namespace

TEST_CASE("a range plays that part of the clip, from the origin") {
    const auto clip = longWalker().clip();
    const Actor whole = actorPlaying(clip), part = actorPlaying(clip, "adult", {.range = {2, 3.5f}});
    CHECK(part.seconds() == Approx(1.5));
    CHECK(std::abs(part.pose(0).root.z) < 0.05f);
    CHECK(part.pose(0.5).flexion[kLegL.index] ==
          Approx(whole.pose(2.75 / 5).flexion[kLegL.index]).margin(0.03));
    CHECK(actorPlaying(clip, "adult", {.range = {.start = 4}}).seconds() == Approx(1));
}

TEST_CASE("a range outside the clip is refused by its key") {
    const auto clip = Performer().clip();
    CHECK_THROWS_WITH(layoutOf(*clip, {.range = {.start = 2}}),
                      "motion.start: 2 s is outside test.bvh, which lasts 2.00 s");
    CHECK_THROWS_WITH(layoutOf(*clip, {.range = {0, 2.5f}}),
                      "motion.end: 2.5 s is outside test.bvh, which lasts 2.00 s");
    CHECK_THROWS_WITH(layoutOf(*clip, {.range = {1.5f, 1}}),
                      "motion.end: 1 s is not after motion.start, 1.5 s");
}

TEST_CASE("any range of a walk loops without a skid or a pop") {
    Dice dice(GENERATE(range(1, 13)));
    Performer performer = longWalker();
    if (dice.flip()) walkInCircle(performer, 3);
    const float start = 0.1f * float(dice.below(20)), length = 0.9f + 0.1f * float(dice.below(20));
    const std::string_view preset =
        dice.oneOf(std::array<std::string_view, 4>{"adult", "four-head", "chibi", "brute"});
    CAPTURE(start, length, preset);
    const Actor actor =
        actorPlaying(performer.clip(), preset, {.range = {start, start + length}, .loop = true});
    CHECK(actor.loops());
    CHECK(actor.seconds() == Approx(length));
    CHECK(actor.strideLength() ==
          Approx(performer.walkSpeed * length * legLength(actor.body()) / legLength(performer.body))
              .epsilon(0.05));
    CHECK(actor.move().place(0.3).heading == 0);
    checkPlantedAndSmooth(actor);
}

TEST_CASE("a loop of standing goes nowhere") {
    Performer performer = standing();
    changeMotion(performer, [](Pose& pose, float seconds) {
        pose.rotation[kChest] = glm::angleAxis(0.3f * seconds, kUp);
    });
    const Actor actor = actorPlaying(performer.clip(), "four-head", {.loop = true});
    CHECK(actor.strideLength() == 0);
    checkPlantedAndSmooth(actor);
}

TEST_CASE("the best cycle of a walk is one stride, and not the standing before it") {
    Performer performer = longWalker();
    performer.frameSeconds = GENERATE(1.0 / 30, 1.0 / 120);
    performer.frames = int(5 / performer.frameSeconds);
    performer.motion = [walk = performer.motion](double seconds) { return walk(std::max(seconds - 2, 0.0)); };
    const auto clip = performer.clip();
    const ClipRange cycle = bestCycleOf(*clip, {});
    CHECK(cycle.start > 1.99f);
    CHECK(cycle.end - cycle.start ==
          Approx(Gait(performer.body, {}).seconds()).margin(performer.frameSeconds));
    const ClipRange late = bestCycleOf(*clip, {.range = {.start = 3.5f}});
    CHECK(late.start > 3.49f);
}

TEST_CASE("speed changes the time and not the way") {
    const auto clip = Performer().clip();
    const float speed = GENERATE(0.25f, 1.5f);
    const Actor plain = actorPlaying(clip), changed = actorPlaying(clip, "adult", {.speed = speed});
    CHECK(changed.seconds() == Approx(plain.seconds() / speed));
    CHECK(largestGap(plain, changed) < 0.02f);
    checkPlantedAndSmooth(changed);
}

TEST_CASE("a mirrored clip is the mirror image") {
    Performer performer;
    walkInCircle(performer, 2);
    const auto clip = performer.clip();
    const Joints plain = jointsAt(actorPlaying(clip), 0.7),
                 image = jointsAt(actorPlaying(clip, "adult", {.mirror = true}), 0.7);
    for (const Limb& limb : kLimbs)
        for (const auto part : {&Limb::hinge, &Limb::end})
            CHECK(glm::distance(image.position[limb.*part],
                                plain.position[kLimbs[limb.index ^ 1].*part] * vec3(-1, 1, 1)) < 1e-3f);
}

TEST_CASE("travel goes to the floor or to the figure, and the root motion is the same") {
    const auto clip = GENERATE(false, true) ? treadmillWalker(0).clip() : Performer().clip();
    const Actor inPlace = actorPlaying(clip, "adult", {.travel = ClipTravel::InPlace});
    const Actor travelling = actorPlaying(clip, "adult", {.travel = ClipTravel::Travelling});
    CHECK(std::abs(inPlace.pose(1).root.z) < 0.1f);
    CHECK(travelling.strideLength() == 0);
    CHECK(travelling.pose(1).root.z > 2);
    CHECK(glm::distance(travelOf(inPlace.move()), travelOf(travelling.move())) < 0.05f);
    checkPlantedAndSmooth(inPlace);
    checkPlantedAndSmooth(travelling);
}

TEST_CASE("a strafe or a walk backwards made in place does not skate, and its root goes that way") {
    const float sideways = glm::radians(GENERATE(45.0f, -90.0f, 180.0f));
    const bool loop = GENERATE(false, true);
    CAPTURE(sideways, loop);
    const bool isBackwards = sideways > 3;
    Performer performer = treadmillWalker(isBackwards ? 0 : sideways);
    if (isBackwards)
        performer.motion = [walk = performer.motion](double seconds) { return walk(2 - seconds); };
    const Actor actor = actorPlaying(performer.clip(), "four-head", {.loop = loop});
    checkPlantedAndSmooth(actor);
    CHECK(glm::dot(glm::normalize(travelOf(actor.move())), glm::angleAxis(-sideways, kUp) * kForward) >
          0.99f);
    CHECK((actor.move().poseInPlace(0.4).rotation[kPelvis] * kForward).z > 0.95f);
}

TEST_CASE("the root turns with a curving walk, and an exported clip stays in place unless asked") {
    Performer performer = longWalker();
    walkInCircle(performer, 4);
    const Actor actor = actorPlaying(performer.clip(), "four-head");
    CHECK(actor.move().place(1).heading == Approx(performer.walkSpeed * 5 / 4).margin(0.2));
    const bool rootMotion = GENERATE(false, true);
    const auto exported = clipFrom(formatBvh(actor, {.rootMotion = rootMotion}));
    const auto last = exported->frame(exported->frameCount - 1);
    CHECK((std::hypot(last[0], last[2]) > 2) == rootMotion);
    CHECK((std::hypot(last[0], last[2]) < 0.1f) != rootMotion);
}

TEST_CASE("a jittery, glitchy capture of few frames plays smoothly") {
    Performer performer = longWalker();
    performer.frameSeconds = 1.0 / GENERATE(24, 120);
    changeMotion(performer, [step = performer.frameSeconds](Pose& pose, float seconds) {
        const auto frame = float(std::lround(seconds / step));
        pose.root += 0.001f * vec3(std::sin(frame * 2.1f), std::sin(frame * 2.9f), std::sin(frame * 1.7f));
        pose.rotation[kAnkleL] *= glm::angleAxis(0.01f * std::sin(frame * 2.3f), kUp);
        if (frame == 50) pose.rotation[kShoulderR] *= glm::angleAxis(1.2f, kLeft);
    });
    checkPlantedAndSmooth(actorPlaying(performer.clip(), GENERATE("adult", "four-head")));
}
