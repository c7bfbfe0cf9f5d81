// However a producer builds, names, turns and scales the skeleton, the same motion must come out.

#include "clip/skeleton/survey.hpp"
#include "fieldwalk/base/error.hpp"
#include "performer.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

namespace {

/// The first `from` joints may be missing or merged; the rest must be found.
void checkMapping(const Performer& performer, int from = 0) {
    const auto clip = performer.clip();
    const JointMapping mapping = layoutOf(*clip, {}).mapping;
    for (int joint = from; joint < kJointCount; joint++) {
        INFO(kJointNames[joint]);
        REQUIRE(mapping[joint] >= 0);
        CHECK(clip->joints[mapping[joint]].name == performer.rig[joint].name);
    }
}

void checkPlaysLikePlainRig(Performer performer, float tolerance = 2e-3f) {
    const Actor plain = actorPlaying(Performer().clip());
    checkMapping(performer);
    CHECK(largestGap(plain, actorPlaying(performer.clip())) < tolerance);
    performer.forgetNames();
    checkMapping(performer);
}

quat quarterTurns(Dice& dice) {
    quat turn = kNoRotation;
    for (const vec3 axis : {kLeft, kUp, kForward})
        turn *= glm::angleAxis(kPi / 2 * float(dice.below(4)), axis);
    return turn;
}

void addChain(Performer& performer, Joint carrier, vec3 start, vec3 step, int joints) {
    int parent = carrier;
    for (int i = 0; i <= joints; i++)
        parent = performer.add({i < joints ? "extra" : "", parent, carrier, start + step * float(i)});
}

}  // namespace

TEST_CASE("rotations apply in the order listed, and positions replace the offset") {
    const auto clip = clipFrom(
        "HIERARCHY ROOT a\n{ OFFSET 9 9 9 CHANNELS 4 Zrotation Xrotation Xposition Yposition\n"
        "JOINT b\n{ OFFSET 0 1 0 CHANNELS 2 Xrotation Zrotation\n"
        "JOINT c\n{ OFFSET 5 0 0 CHANNELS 1 Xposition } } }\nMOTION Frames: 1 Frame Time: 1\n90 90 1 2  90 "
        "90  3");
    const SourcePose pose = Survey(*clip).poses.front();
    CHECK(glm::distance(pose.position[0], vec3(1, 2, 9)) < 1e-5f);
    CHECK(glm::distance(pose.position[1], vec3(1, 2, 10)) < 1e-5f);
    CHECK(glm::distance(pose.position[2], vec3(4, 2, 10)) < 1e-5f);
}

TEST_CASE("the zero pose may be a T, an A, arms down or no human pose") {
    Performer performer;
    SECTION("arms raised") {
        performer.raiseArmsInZeroPose(GENERATE(0.0f, 45.0f, 90.0f));
        checkPlaysLikePlainRig(performer);
    }
    SECTION("splayed legs") {
        for (const Limb& leg : kLegs)
            for (const Joint joint : {leg.root, leg.hinge, leg.end})
                performer.rig[joint].axes = glm::angleAxis(-0.35f * leg.side, kForward);
        checkPlaysLikePlainRig(performer);
    }
    SECTION("each joint with axes of its own") {
        Dice dice(GENERATE(range(1, 9)));
        for (RigJoint& joint : performer.rig) joint.axes = quarterTurns(dice);
        checkPlaysLikePlainRig(performer);
    }
}

TEST_CASE("up axis, units, facing, floor and starting place are worked out") {
    Dice dice(GENERATE(range(1, 13)));
    Performer performer;
    performer.world = quarterTurns(dice);
    performer.unitsPerMetre = dice.oneOf(std::array{1.0f, 17.7f, 39.37f, 1000.0f});
    performer.origin = kUp * dice.oneOf(std::array{0.0f, -0.9f, 2.0f});
    // Either the root's rotation stands the performer up, or the offsets do.
    if (dice.flip())
        for (RigJoint& joint : performer.rig) joint.axes = glm::conjugate(performer.world);
    checkPlaysLikePlainRig(performer);

    performer.world *= glm::angleAxis(0.7f, kUp);
    performer.origin += vec3(7, 0, -30);
    const Actor actor = actorPlaying(performer.clip());
    const vec3 start = actor.pose(0).root, end = actor.pose(1).root;
    CHECK(std::hypot(start.x, start.z) < 0.05f);
    CHECK(glm::normalize(end - start).z > 0.98f);
}

TEST_CASE("twist, helper and zero-length joints are passed over") {
    Performer performer;
    const auto& offset = performer.body.skeleton.offset;
    for (const Limb& limb : kLimbs) {
        performer.insertAbove(limb.hinge, {"Roll", 0, limb.root, offset[limb.hinge] * 0.5f});
        performer.insertAbove(limb.end, {"Roll", 0, limb.hinge, offset[limb.end] * 0.55f});
        performer.add({"twist_01", limb.root, limb.root, offset[limb.hinge] * 0.3f});
    }
    for (const Limb& arm : kArms) {
        performer.insertAbove(arm.root, {"Collar", 0, kChest, offset[arm.root] * vec3(0.15f, 0.9f, 1)});
        for (int finger = 0; finger < 5; finger++)
            addChain(performer, arm.end, {0, -0.08f, 0.02f * float(finger - 2)}, {0, -0.03f, 0}, 3);
    }
    for (const Limb& leg : kLegs) performer.insertAbove(leg.root, {"HipJoint", 0, kPelvis});
    performer.insertAbove(kChest, {"LowerBack", 0, kPelvis});
    checkPlaysLikePlainRig(performer);
}

TEST_CASE("tails, skirts, pigtails and props are not limbs") {
    Performer performer;
    addChain(performer, kPelvis, {0, 0, -0.1f}, {0, -0.1f, -0.2f}, 6);
    for (int i = 0; i < 8; i++) {
        const vec3 out = glm::angleAxis(kPi / 4 * (float(i) + 0.5f), kUp) * kLeft;
        addChain(performer, kPelvis, out * 0.17f, out * 0.04f - kUp * 0.22f, 4);
    }
    for (const float side : {1.0f, -1.0f})
        addChain(performer, kHead, {0.09f * side, 0.15f, -0.05f}, {0.02f * side, -0.25f, 0}, 4);
    addChain(performer, kWristR, {0, -0.05f, 0}, {0, 0, 0.45f}, 2);
    checkPlaysLikePlainRig(performer);
}

TEST_CASE("every joint may have positions") {
    Performer performer;
    for (RigJoint& joint : performer.rig) joint.hasPosition = true;
    checkPlaysLikePlainRig(performer);
}

TEST_CASE("collar bones may hang on the neck, and thighs on the spine") {
    Performer performer;
    for (const Limb& arm : kArms)
        performer.rig[arm.root] = {performer.rig[arm.root].name, kNeck, arm.root, vec3(0), kNoRotation, true};
    checkPlaysLikePlainRig(performer);
    performer.insertAbove(kChest, {"Spine0", 0, kPelvis, {0, 0.05f, 0}});
    for (const Limb& leg : kLegs) performer.rig[leg.root].parent = performer.rig[kChest].parent;
    checkMapping(performer, kChest);
}

TEST_CASE("feet and hands may hang on the root as targets, and whole limbs on nothing") {
    const bool limbsAreLoose = GENERATE(false, true);
    Performer performer;
    for (const Limb& limb : kLimbs) {
        RigJoint& loose = performer.rig[limbsAreLoose ? limb.root : limb.end];
        loose.parent = limbsAreLoose ? -1 : kPelvis;
        loose.hasPosition = true;
    }
    checkMapping(performer);
    CHECK(largestGap(actorPlaying(Performer().clip()), actorPlaying(performer.clip())) < 2e-3f);
}

TEST_CASE("a skeleton without a neck or head still plays") {
    Performer performer;
    performer.rig[kNeck].parent = kHead;  // a loop, which no root reaches
    checkMapping(performer, kShoulderL);
    const Actor actor = actorPlaying(performer.clip());
    CHECK(actor.clipMotion()->layout().mapping[kHead] == -1);
    CHECK(jointsAt(actor, 0.5).axes[kHead][1].y > 0.95f);
}

TEST_CASE("limbs may end in end sites, without hands or feet") {
    Performer performer;
    performer.rig.resize(kJointCount);
    for (const Limb& limb : kLimbs) performer.rig[limb.end].name.clear();
    for (const Limb& arm : kArms)
        performer.insertAbove(
            arm.root, {"Collar", 0, kChest, performer.body.skeleton.offset[arm.root] * vec3(0.15f, 0.9f, 1)});
    performer.forgetNames();
    const auto clip = performer.clip();
    const JointMapping mapping = layoutOf(*clip, {}).mapping;
    for (const Limb& limb : kLimbs)
        CHECK(clip->joints[mapping[limb.end]].name == performer.rig[limb.hinge].name + " end");
}

TEST_CASE("geometry outvotes names that lie") {
    Performer performer;
    for (const auto part : {&Limb::root, &Limb::hinge, &Limb::end})
        for (const auto& pair : {kArms, kLegs})
            std::swap(performer.rig[pair[0].*part].name, performer.rig[pair[1].*part].name);
    checkPlaysLikePlainRig(performer);
}

TEST_CASE("a pelvis sensor that has slipped round does not twist the figure") {
    Performer performer;
    performer.motion = [walk = performer.motion](double seconds) {
        Pose pose = walk(seconds);
        const quat slip = glm::angleAxis(1.7f, kUp);
        pose.rotation[kPelvis] *= slip;
        for (const Joint joint : {kChest, kHipL, kHipR})
            pose.rotation[joint] = glm::conjugate(slip) * pose.rotation[joint];
        return pose;
    };
    checkMapping(performer);
    const Joints joints = jointsAt(actorPlaying(performer.clip()), 0.4);
    CHECK(glm::dot(joints.axes[kPelvis][0], joints.axes[kChest][0]) > 0.95f);
}

TEST_CASE("the user's corrections are used") {
    const Performer performer;
    const auto clip = performer.clip();
    MotionSettings motion;
    SECTION("one joint, in any letter case") {
        motion.joints[kHead] = "neck";
        CHECK(clip->joints[layoutOf(*clip, motion).mapping[kHead]].name == "Neck");
        CHECK(clip->joints[layoutOf(*clip, {}).mapping[kHead]].name == "Head");
    }
    SECTION("the up axis") {
        motion.up = UpAxis::PlusZ;
        CHECK(std::abs(jointsAt(actorPlaying(clip, "adult", motion), 0).axes[kChest][1].y) < 0.2f);
    }
    SECTION("swapped sides play the mirror image") {
        for (const Limb& limb : kLimbs)
            for (const auto part : {&Limb::root, &Limb::hinge, &Limb::end})
                motion.joints[limb.*part] = performer.rig[kLimbs[limb.index ^ 1].*part].name;
        const Joints plain = jointsAt(actorPlaying(clip), 0.3),
                     swapped = jointsAt(actorPlaying(clip, "adult", motion), 0.3);
        CHECK(glm::distance(swapped.position[kKneeL], plain.position[kKneeR] * vec3(-1, 1, 1)) < 1e-3f);
        CHECK(glm::distance(swapped.position[kWristR], plain.position[kWristL] * vec3(-1, 1, 1)) < 1e-3f);
    }
    SECTION("or refused by their key") {
        motion.joints[kKneeL] = "Knie";
        CHECK_THROWS_WITH(layoutOf(*clip, motion),
                          containsText("motion.knee_l: test.bvh has no joint named \"Knie\""));
        motion.joints[kKneeL] = "LeftFoot";
        CHECK_THROWS_WITH(layoutOf(*clip, motion),
                          containsText("motion.knee_l and motion.ankle_l are in the same place"));
    }
}

TEST_CASE("a skeleton that is no biped is refused with its line") {
    Performer performer;
    SECTION("a snake") {
        performer.rig.resize(1);
        addChain(performer, kPelvis, vec3(0), {0, 0.02f, 0.2f}, 20);
    }
    SECTION("a hand") {
        performer.rig.resize(1);
        for (int finger = 0; finger < 5; finger++)
            addChain(performer, kPelvis, {0.02f * float(finger), 0, 0.08f}, {0, 0, 0.03f}, 3);
    }
    SECTION("one arm") { performer.rig.resize(kShoulderR); }
    SECTION("a dog") {
        performer.rig.resize(1);
        performer.add({"Chest", kPelvis, kPelvis, {0, 0, 0.6f}});
        for (const int girdle : {0, 1})
            for (const float side : {0.1f, -0.1f})
                for (int i = 0, parent = girdle; i < 4; i++)
                    parent = performer.add(
                        {"leg",
                         parent,
                         kPelvis,
                         {side, -0.2f * float(i), 0.6f * float(girdle) + 0.05f * float(i % 2)}});
    }
    CHECK_THROWS_WITH(layoutOf(*performer.clip(), {}),
                      containsText("test.bvh:2: the skeleton is not a biped"));
}
