#include "fieldwalk/rig/two_bone_ik.hpp"

#include "fieldwalk/rig/body.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace fieldwalk;

namespace {

/// The joints after solving for a goal given from the limb's root, with that root moved to the origin.
Joints solved(const Skeleton& skeleton, const Limb& limb, vec3 fromRoot, vec3 hingeAxis, Pose& pose) {
    pose.root -= forwardKinematics(skeleton, pose).position[limb.root];
    const quat lowerBone =
        solveLimb(skeleton, forwardKinematics(skeleton, pose), limb, {fromRoot, hingeAxis}, pose);
    const Joints joints = forwardKinematics(skeleton, pose);
    REQUIRE(glm::distance(lowerBone * kUp, joints.axes[limb.hinge] * kUp) < 1e-4f);
    REQUIRE(glm::distance(lowerBone * kLeft, joints.axes[limb.hinge] * kLeft) < 1e-4f);
    return joints;
}

}  // namespace

TEST_CASE("bones of 3 and 4 span 5 at a right angle") {
    Skeleton skeleton;
    skeleton.offset[kKneeL] = {0, -3, 0};
    skeleton.offset[kAnkleL] = {0, -4, 0};
    Pose pose;
    const Joints joints = solved(skeleton, kLegL, {0, -5, 0}, kLeft, pose);
    CHECK(pose.flexion[kLegL.index] == Approx(kPi / 2));
    CHECK(glm::distance(joints.position[kKneeL], vec3(0, -1.8, 2.4)) < 1e-5f);
}

TEST_CASE("forward kinematics brings a solved limb to its goal, bent in the plane asked for") {
    test::Dice dice(3);
    const Skeleton skeleton = makeBody({}).skeleton;
    for (int trial = 0; trial < 400; trial++) {
        const Limb& limb = kLimbs[trial % 4];
        const float length = -skeleton.offset[limb.hinge].y - skeleton.offset[limb.end].y;
        const quat frame = dice.rotation();
        const vec3 goal = frame * kUp * length * dice.real(0.35f, 1);
        Pose pose = dice.pose();
        const Joints joints = solved(skeleton, limb, goal, frame * vec3(1, 0.3f, 0), pose);
        REQUIRE(glm::distance(joints.position[limb.end], goal) < 1e-5f);
        REQUIRE(glm::distance(joints.axes[limb.hinge] * kLeft, frame * kLeft) < 1e-4f);
    }
}

TEST_CASE("a goal that cannot be met gets the nearest pose") {
    const Skeleton skeleton = makeBody({}).skeleton;
    const float length = -skeleton.offset[kElbowR].y - skeleton.offset[kWristR].y;
    Pose pose;
    SECTION("too far: straight toward it") {
        const Joints joints = solved(skeleton, kArmR, {0, 30, 40}, kLeft, pose);
        CHECK(pose.flexion[kArmR.index] == 0);
        CHECK(glm::distance(joints.position[kWristR], length * vec3(0, 0.6, 0.8)) < 1e-5f);
    }
    SECTION("on the root: folded to the hinge's limit") {
        solved(skeleton, kArmR, vec3(0), kLeft, pose);
        CHECK(pose.flexion[kArmR.index] == kArmR.maxFlexion);
    }
    SECTION("along the hinge's own axis: met in some plane") {
        const vec3 goal = kLeft * length / 2.0f;
        CHECK(glm::distance(solved(skeleton, kArmR, goal, kLeft, pose).position[kWristR], goal) < 1e-5f);
    }
}
