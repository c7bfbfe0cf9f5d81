#include "clip/fitting/fitting.hpp"
#include "clip_measures.hpp"
#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/bvh_writer.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "performer.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

float kneeDegrees(const Joints& joints, const Limb& leg) {
    const auto& at = joints.position;
    const float cosine =
        glm::dot(glm::normalize(at[leg.hinge] - at[leg.root]), glm::normalize(at[leg.end] - at[leg.hinge]));
    return glm::degrees(std::acos(std::min(cosine, 1.0f)));
}

/// Wherever the performer's foot lies flat, the figure's must be on the floor and keep its place on it.
void checkPlanted(const Performer& performer, const Performer& onFlatFloor, const Actor& actor,
                  float mostSlide = 1e-3f) {
    const int steps = 2 * (performer.frames - 1);
    const float height = actor.body().height;
    for (const Limb& leg : kLegs) {
        vec3 footprint(0);
        int flatSteps = 0, run = 0;
        for (int step = 0; step <= steps; step++) {
            const double phase = double(step) / steps;
            const auto truth = soleOf(performer.body, onFlatFloor.truth(phase * actor.seconds()), leg);
            const auto sole = soleOf(actor.body(), jointsAt(actor, phase), leg);
            INFO("step " << step);
            REQUIRE(std::min(sole[0].y, sole[1].y) > -2e-4f * height);
            if (std::min(truth[0].y, truth[1].y) > 0.012f)
                CHECK(std::min(sole[0].y, sole[1].y) > 5e-4f * height);
            run = std::max(truth[0].y, truth[1].y) < 1e-4f ? run + 1 : 0;
            if (run == 0) continue;
            flatSteps++;
            const vec3 heel = sole[0] * vec3(1, 0, 1) + kForward * float(phase * actor.strideLength());
            if (run == 1) footprint = heel;
            CHECK(actor.clipMotion()->isPlanted(leg, phase));
            CHECK(std::min(sole[0].y, sole[1].y) < 1e-3f * height);
            CHECK(glm::distance(heel, footprint) < mostSlide * height);
        }
        CHECK(flatSteps > steps / 10);
    }
}

}  // namespace

TEST_CASE("our own walk comes back within 0.1% of height") {
    const std::string preset = GENERATE(from_range(presetNames()));
    const bool rootMotion = GENERATE(false, true);
    const std::optional<int> frames = GENERATE(std::optional<int>(), std::optional(12));
    Scene scene = presetScene(preset);
    // Without a bounce the hips keep one height, as in a clip of rotations alone.
    if (frames) scene.gait.bounce = 0;
    CAPTURE(preset, rootMotion, frames.value_or(0));
    const Actor walker(actorSettings(scene));
    const auto clip = clipFrom(formatBvh(walker, {.frames = frames, .rootMotion = rootMotion}));
    const Actor player = actorPlaying(clip, preset);
    // Only a finely sampled walk is right between its frames too.
    const int steps = frames ? *frames - 1 : 200;
    float largest = 0;
    for (int step = 0; step <= steps; step++) {
        const double phase = double(step) / steps, strides = phase * player.seconds() / walker.seconds();
        const vec3 travel = kForward * float(rootMotion ? strides * walker.strideLength() : 0);
        const Joints truth = jointsAt(walker, strides), played = jointsAt(player, phase);
        for (int joint = 0; joint < kJointCount; joint++)
            largest =
                std::max(largest, glm::distance(truth.position[joint] + travel, played.position[joint]));
    }
    CHECK(largest < 1e-3f * walker.body().height);
}

TEST_CASE("our own walk comes back through planting and clearance, as a user's file would") {
    const std::string preset = GENERATE(from_range(presetNames()));
    CAPTURE(preset);
    Scene scene = presetScene(preset);
    const Actor walker(actorSettings(scene));
    const auto clip = clipFrom(formatBvh(walker, {.rootMotion = true}));
    SECTION("on a skeleton that is not quite its own") { scene.figure.upperArmLength *= 1.02f; }
    SECTION("as a loop") { scene.motion.loop = true; }
    const Actor player(actorSettings(scene, clip));
    REQUIRE_FALSE(clip->cache->staged->take.isVerbatim);
    float largest = 0;
    for (int step = 0; step < 100; step++) {
        const double phase = step / 100.0;
        const vec3 travel = kForward * float(phase * (walker.strideLength() - player.strideLength()));
        const Joints truth = jointsAt(walker, phase), played = jointsAt(player, phase);
        for (int joint = 0; joint < kJointCount; joint++)
            largest =
                std::max(largest, glm::distance(truth.position[joint] + travel, played.position[joint]));
    }
    CHECK(largest < 0.02f * walker.body().height);
    checkPlantedAndSmooth(player);
}

TEST_CASE("a clip of our own skeleton is planted like any other, unless its feet already are") {
    const std::string preset = GENERATE("adult", "four-head");
    const bool rootMotion = GENERATE(false, true), skates = GENERATE(false, true);
    CAPTURE(preset, rootMotion, skates);
    const Actor walker(actorSettings(presetScene(preset)));
    Clip edited = parseBvh(formatBvh(walker, {.rootMotion = rootMotion}), "edited.bvh");
    // As an animator might, by swaying the root and leaving the legs alone.
    for (int frame = 0; skates && frame < edited.frameCount; frame++)
        edited.values[std::size_t(frame) * edited.columnCount] += 0.008f * std::sin(0.1f * float(frame));
    const auto clip = std::make_shared<const Clip>(std::move(edited));
    const Actor player = actorPlaying(clip, preset);
    CHECK(clip->cache->staged->take.isVerbatim == !skates);
    checkPlantedAndSmooth(player);
}

TEST_CASE("our own fall comes back on a level floor") {
    Scene scene = presetScene("adult");
    scene.moves.playing = GENERATE("fall", "get_up");
    const auto clip = clipFrom(formatBvh(Actor(actorSettings(scene)), {.rootMotion = true}));
    CHECK(actorPlaying(clip).clipMotion()->layout().tilt == 0);
    CHECK(clip->cache->staged->take.isVerbatim);
}

TEST_CASE("a long clip is fitted in stretches just as it would be whole, in any order") {
    Performer performer;
    performer.frames = 901;
    // It stands for a while, and bows low enough to lift a big head.
    performer.motion = [walk = performer.motion](double seconds) {
        Pose pose = walk(seconds - std::clamp(seconds - 9.0, 0.0, 12.0));
        pose.rotation[kChest] = glm::angleAxis(1.2f - 1.2f * std::cos(float(seconds)), kLeft);
        return pose;
    };
    const auto clip = performer.clip();
    const MotionSettings settings{.loop = GENERATE(false, true)};
    const Actor forward = actorPlaying(clip, "chibi", settings),
                backward = actorPlaying(clip, "chibi", settings);
    const StagedTake& staged = *clip->cache->staged;
    REQUIRE(staged.stretches.size() >= 3);

    const Legs legs(forward.body(), *staged.take.capture);
    const int count = staged.take.frameCount(), round = settings.loop ? 600 : 0;
    const auto whole = planFooting(Reel(staged.take, {0, count, round, round}), forward.body(), legs);
    float gap = 0;
    int planned = 0;
    for (const Stretch& stretch : staged.stretches)
        for (int frame = stretch.begin;
             const Foothold& own : planFooting(Reel(staged.take, stretch), forward.body(), legs)) {
            const Foothold& wanted = whole[frame++ % count];
            gap = std::max({gap, glm::distance(own.hips, wanted.hips),
                            glm::distance(own.feet[0].ankle, wanted.feet[0].ankle),
                            glm::distance(own.feet[1].ankle, wanted.feet[1].ankle)});
            planned++;
        }
    CHECK(planned == count);
    CHECK(gap < 1e-5f);

    std::vector<Joints> played;
    for (int step = 100; step >= 0; step--) played.push_back(jointsAt(backward, step / 100.0));
    for (int step = 0; step <= 100; step++)
        CHECK(jointsAt(forward, step / 100.0).position == played[100 - step].position);
}

TEST_CASE("a retargeted clip can be exported and played again") {
    const Actor first = actorPlaying(Performer().clip(), "four-head");
    const Actor second = actorPlaying(clipFrom(formatBvh(first, {.rootMotion = true})), "four-head");
    CHECK(second.seconds() == Approx(first.seconds()));
    CHECK(largestGap(first, second) < 2e-3f);
}

TEST_CASE("a walk keeps its knees, its footprints and its pace on any body") {
    const Performer performer;
    const std::string preset = GENERATE(from_range(presetNames()));
    CAPTURE(preset);
    const Actor actor = actorPlaying(performer.clip(), preset);
    CHECK(actor.seconds() == Approx((performer.frames - 1) * performer.frameSeconds));
    CHECK(actor.strideLength() == 0);
    checkPlanted(performer, performer, actor);

    const float scale = legLength(actor.body()) / legLength(performer.body);
    const double stride = Gait(performer.body, {}).seconds();
    CHECK(actor.pose(0.2 + stride / actor.seconds()).root.z - actor.pose(0.2).root.z ==
          Approx(scale * performer.walkSpeed * stride).epsilon(0.005));
    for (const Limb& leg : kLegs) {
        float squares = 0;
        for (int frame = 0; frame < performer.frames; frame++) {
            const Joints joints = jointsAt(actor, double(frame) / (performer.frames - 1));
            const float error =
                kneeDegrees(joints, leg) - kneeDegrees(performer.truth(frame * performer.frameSeconds), leg);
            squares += error * error;
            CHECK(joints.position[leg.root].x * leg.side > 0);
        }
        CHECK(std::sqrt(squares / float(performer.frames)) < 6);
    }
}

TEST_CASE("a foot of any length pivots on its toe without sliding") {
    const std::string preset = GENERATE(from_range(presetNames()));
    CAPTURE(preset);
    Performer performer = standing();
    changeMotion(performer, [body = performer.body](Pose& pose, float seconds) {
        const auto toe = [&] { return soleOf(body, forwardKinematics(body.skeleton, pose), kLegL)[1]; };
        const vec3 pivot = toe();
        pose.rotation[kHipR] = glm::angleAxis(-0.7f, kLeft);
        pose.flexion[kLegR.index] = 1.4f;
        pose.rotation[kPelvis] = glm::angleAxis(1.4f * seconds, kUp);
        pose.root += pivot - toe();
    });
    const Actor actor = actorPlaying(performer.clip(), preset);
    const Foot& foot = actor.body().foot;
    const vec3 axis = glm::normalize(foot.toe - foot.heel);
    float slide = 0;
    for (int step = 0; step < 60; step++) {
        const Joints from = jointsAt(actor, step / 60.0), to = jointsAt(actor, (step + 1) / 60.0);
        const vec3 roll = glm::cross(from.axes[kAnkleL] * axis, to.axes[kAnkleL] * axis);
        slide += glm::distance(to.carry(kAnkleL, foot.toe) - from.carry(kAnkleL, foot.toe),
                               glm::cross(roll, kUp) * foot.toeRadius);
    }
    CHECK(slide < 1e-3f * actor.body().height);
}

TEST_CASE("the floor moves under a clip made in place") {
    Performer performer;
    changeMotion(performer, [speed = performer.walkSpeed](Pose& pose, float seconds) {
        pose.root.z -= speed * seconds;
    });
    const Actor actor = actorPlaying(performer.clip(), "four-head");
    const float scale = legLength(actor.body()) / legLength(performer.body);
    CHECK(actor.strideLength() == Approx(scale * performer.walkSpeed * actor.seconds()).epsilon(0.02));
    CHECK(std::abs(actor.pose(1).root.z) < 0.1f);
    checkPlanted(performer, performer, actor);
}

TEST_CASE("a clip of rotations alone keeps a foot on the floor") {
    Performer performer = standing();
    performer.rig[kPelvis].hasPosition = false;
    changeMotion(performer, [](Pose& pose, float seconds) {
        for (const Limb& leg : kLegs) {
            pose.rotation[leg.root] = pose.rotation[leg.end] = glm::angleAxis(-0.5f * seconds, kLeft);
            pose.flexion[leg.index] = seconds;
        }
    });
    const Actor actor = actorPlaying(performer.clip());
    for (const double phase : {0.0, 0.5, 1.0})
        CHECK(soleOf(actor.body(), jointsAt(actor, phase), kLegL)[0].y == Approx(0).margin(2e-3));
    CHECK(glm::degrees(actor.pose(1).flexion[kLegL.index]) == Approx(glm::degrees(2.0f)).margin(3));
}

TEST_CASE("feet stay down on a floor that drifts") {
    Performer flat;
    flat.frames = 241;
    Performer drifting = flat;
    changeMotion(drifting, [](Pose& pose, float seconds) { pose.root.y += 0.06f * seconds; });
    checkPlanted(drifting, flat, actorPlaying(drifting.clip()));
}

TEST_CASE("a reference pose in frame 0 is not played, and the clock is the file's") {
    Performer performer;
    const Actor plain = actorPlaying(performer.clip());
    CHECK_FALSE(plain.clipMotion()->layout().hasReferenceFrame);
    performer.motion = [walk = performer.motion, rest = restPose(performer.body.skeleton)](double seconds) {
        return seconds == 0 ? rest : walk(seconds);
    };
    const Actor actor = actorPlaying(performer.clip());
    CHECK(actor.clipMotion()->layout().hasReferenceFrame);
    CHECK(actor.seconds() == plain.seconds());
    const double second = 1.0 / (performer.frames - 1);
    CHECK(glm::distance(jointsAt(actor, 0).position[kAnkleL], jointsAt(actor, second).position[kAnkleL]) <
          0.01f);
    CHECK(glm::distance(jointsAt(actor, 0.5).position[kAnkleL], jointsAt(plain, 0.5).position[kAnkleL]) <
          0.01f);
}

TEST_CASE("a pelvis that tumbles for a moment is bridged, but a quick bow is kept") {
    const bool bows = GENERATE(false, true);
    Performer performer = standing();
    changeMotion(performer, [bows](Pose& pose, float seconds) {
        const quat tumble =
            glm::angleAxis(1.6f * (1 - glm::smoothstep(0.0f, 0.25f, std::abs(seconds - 1))), kLeft);
        pose.rotation[bows ? kChest : kPelvis] = tumble;
        if (!bows)
            pose.rotation[kChest] = pose.rotation[kHipL] = pose.rotation[kHipR] = glm::conjugate(tumble);
    });
    const Joints joints = jointsAt(actorPlaying(performer.clip()), 0.5);
    CHECK(joints.axes[kPelvis][1].y > 0.94f);
    CHECK(joints.axes[kChest][1].y == Approx(bows ? std::cos(1.6f) : 1).margin(0.01));
}

TEST_CASE("a single frame is a still pose") {
    Performer performer = standing();
    performer.frames = 1;
    const Actor actor = actorPlaying(performer.clip());
    CHECK(actor.seconds() > 0);
    CHECK(actor.pose(0.7).root == actor.pose(0).root);
    CHECK(soleOf(actor.body(), jointsAt(actor, 1), kLegL)[0].y == Approx(0).margin(1e-3));
}

TEST_CASE("a limb that swings through straight neither bends backwards nor flips") {
    Performer performer = standing();
    performer.frameSeconds = 1.0 / 60;
    changeMotion(performer, [](Pose& pose, float seconds) {
        pose.hingesClamped = false;
        pose.flexion[kArmL.index] = pose.flexion[kLegL.index] = 0.45f + 0.8f * std::cos(2 * kPi * seconds);
        pose.rotation[kHipL] = glm::angleAxis(-0.9f, kLeft);
    });
    const Actor actor = actorPlaying(performer.clip());
    for (int step = 0; step <= 200; step++)
        for (const Limb& limb : {kArmL, kLegL}) {
            CHECK(actor.pose(step / 200.0).flexion[limb.index] >= 0);
            CHECK(jointsAt(actor, step / 200.0).axes[limb.root][0].x > 0.9f);
        }
    CHECK(actor.pose(0.5).flexion[kLegL.index] == Approx(kLeastFlexion).margin(0.02));
    CHECK(actor.pose(0).flexion[kLegL.index] == Approx(1.25).margin(0.02));
}

TEST_CASE("a jump leaves the floor, and the camera goes with it") {
    Performer performer = standing();
    changeMotion(performer,
                 [](Pose& pose, float t) { pose.root.y += std::max(0.0f, 0.8f - 4.9f * (t - 1) * (t - 1)); });
    const Actor actor = actorPlaying(performer.clip());
    const float jump = 0.8f * legLength(actor.body()) / legLength(performer.body);
    CHECK(soleOf(actor.body(), jointsAt(actor, 0.5), kLegL)[0].y == Approx(jump).epsilon(0.02));
    CHECK(jump - actor.focus(0.5).y < 0.128f * actor.body().height);  // the room over the head at zoom 1
    CHECK(actor.focus(0).y == 0);
}

TEST_CASE("a performer who lies down throughout is not stood up, and a big head stays over the floor") {
    Performer performer = standing();
    changeMotion(performer, [](Pose& pose, float seconds) {
        pose.root = {0, 0.1f, 0};
        pose.rotation[kPelvis] = glm::angleAxis(-kPi / 2, kLeft);
        pose.rotation[kHipL] = glm::angleAxis(-0.4f * seconds, kLeft);
        pose.flexion[kLegL.index] = 0.6f * seconds;
    });
    const Actor actor = actorPlaying(performer.clip(), "four-head");
    const Joints joints = jointsAt(actor, 0.5);
    CHECK(joints.axes[kChest][2].y > 0.99f);
    CHECK(joints.carry(kHead, actor.body().skull).y == Approx(actor.body().skullRadius).epsilon(0.05));
}

TEST_CASE("arms that hug a slim performer clear a chunky figure") {
    Performer performer = standing();
    changeMotion(performer, [](Pose& pose, float seconds) {
        for (const Limb& arm : kArms) {
            pose.rotation[arm.root] =
                glm::angleAxis(arm.side * (1.6f * seconds - 0.1f), kForward);  // up to the ears
            pose.flexion[arm.index] = 0.3f;
        }
    });
    const Actor actor = actorPlaying(performer.clip(), "four-head");
    ActorState state;
    for (int step = 0; step <= 40; step++) {
        actor.stateAt(step / 40.0, state);
        for (const Cone& cone : state.field.cones)
            for (const Joint joint : {kElbowL, kWristL}) {
                CAPTURE(step, cone.name, joint);
                if (cone.swatch != Swatch::Arms && cone.swatch != Swatch::Hands)
                    CHECK(distanceTo(cone, state.joints.position[joint]) >
                          0.6f * actor.body().shape.wristRadius);
            }
    }
}
