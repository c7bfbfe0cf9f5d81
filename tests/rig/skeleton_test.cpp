#include "fieldwalk/rig/body.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace fieldwalk;
using glm::radians;

namespace {

constexpr float kNear = 1e-5f;

/// Round numbers, so that answers can be worked out on paper.
Skeleton plainSkeleton() {
    Skeleton skeleton;
    skeleton.offset[kPelvis] = {0, 10, 0};
    skeleton.offset[kChest] = {0, 2, 0};
    skeleton.offset[kNeck] = {0, 3, 0};
    skeleton.offset[kHead] = {0, 1, 0};
    for (const Limb& arm : kArms) {
        skeleton.offset[arm.root] = {2 * arm.side, 2, 0};
        skeleton.offset[arm.hinge] = {0, -3, 0};
        skeleton.offset[arm.end] = {0, -2, 0};
    }
    for (const Limb& leg : kLegs) {
        skeleton.offset[leg.root] = {leg.side, -1, 0};
        skeleton.offset[leg.hinge] = {0, -5, 0};
        skeleton.offset[leg.end] = {0, -4, 0};
    }
    return skeleton;
}

float miss(const Pose& pose, Joint joint, vec3 expected) {
    return glm::distance(forwardKinematics(plainSkeleton(), pose).position[joint], expected);
}

int opposite(int joint) {
    for (const Limb& limb : kLimbs)
        if (joint >= limb.root && joint <= limb.end) return joint + (limb.side > 0 ? 3 : -3);
    return joint;
}

}  // namespace

TEST_CASE("parents come before their children") {
    CHECK(kJointParents[kPelvis] == -1);
    for (int joint = 1; joint < kJointCount; joint++) {
        CHECK(kJointParents[joint] >= 0);
        CHECK(kJointParents[joint] < joint);
    }
}

TEST_CASE("the rest pose adds up the offsets") {
    const Pose pose = restPose(plainSkeleton());
    CHECK(miss(pose, kHead, {0, 16, 0}) < kNear);
    CHECK(miss(pose, kWristL, {2, 9, 0}) < kNear);
    CHECK(miss(pose, kElbowR, {-2, 11, 0}) < kNear);
    CHECK(miss(pose, kKneeL, {1, 4, 0}) < kNear);
    CHECK(miss(pose, kAnkleR, {-1, 0, 0}) < kNear);
    for (const mat3& axes : forwardKinematics(plainSkeleton(), pose).axes) CHECK(axes == mat3(1));
}

TEST_CASE("known rotations put joints in known places") {
    Pose pose = restPose(plainSkeleton());
    SECTION("an arm raised to the side moves only what hangs from it") {
        pose.rotation[kShoulderL] = glm::angleAxis(radians(90.0f), kForward);
        CHECK(miss(pose, kShoulderL, {2, 14, 0}) < kNear);
        CHECK(miss(pose, kWristL, {7, 14, 0}) < kNear);
        CHECK(miss(pose, kWristR, {-2, 9, 0}) < kNear);
    }
    SECTION("the pelvis carries everything") {
        pose.root = {5, 10, -3};
        pose.rotation[kPelvis] = glm::angleAxis(radians(90.0f), kUp);
        CHECK(miss(pose, kAnkleL, {5, 0, -4}) < kNear);
        CHECK(miss(pose, kWristR, {5, 9, -1}) < kNear);
    }
    SECTION("knees fold back and elbows forward") {
        pose.flexion.fill(radians(30.0f));
        CHECK(miss(pose, kAnkleL, {1, 4 - 2 * std::sqrt(3.0f), -2}) < kNear);
        CHECK(miss(pose, kWristR, {-2, 11 - std::sqrt(3.0f), 1}) < kNear);
    }
}

TEST_CASE("a joint turns in the axes that its parent has already turned") {
    Pose pose = restPose(plainSkeleton());
    pose.rotation[kChest] = glm::angleAxis(radians(90.0f), kUp);
    pose.rotation[kShoulderL] = glm::angleAxis(radians(-90.0f), kLeft);
    // The arm points the way that the chest now faces, +X. In the other order it would point along +Z.
    CHECK(miss(pose, kShoulderL, {0, 14, -2}) < kNear);
    CHECK(miss(pose, kWristL, {5, 14, -2}) < kNear);
    const Joints joints = forwardKinematics(plainSkeleton(), pose);
    CHECK(glm::distance(joints.carry(kWristL, {0, -1, 0}), vec3(6, 14, -2)) < kNear);
}

TEST_CASE("bones keep their lengths in any pose") {
    test::Dice dice(1);
    const Skeleton skeleton = makeBody({}).skeleton;
    for (int trial = 0; trial < 200; trial++) {
        const Joints joints = forwardKinematics(skeleton, dice.pose());
        for (int joint = 1; joint < kJointCount; joint++)
            REQUIRE(glm::distance(joints.position[joint], joints.position[kJointParents[joint]]) ==
                    Approx(glm::length(skeleton.offset[joint])).margin(kNear));
    }
}

TEST_CASE("mirrored angles give mirrored joints") {
    test::Dice dice(2);
    const Skeleton skeleton = makeBody({}).skeleton;
    const vec3 flip{-1, 1, 1};
    for (int trial = 0; trial < 100; trial++) {
        const Pose pose = dice.pose();
        Pose mirror{.root = pose.root * flip};
        for (int joint = 0; joint < kJointCount; joint++) {
            const quat turn = pose.rotation[opposite(joint)];
            mirror.rotation[joint] = quat(turn.w, turn.x, -turn.y, -turn.z);
        }
        for (const Limb& limb : kLimbs) mirror.flexion[limb.index] = pose.flexion[limb.index ^ 1];
        const Joints one = forwardKinematics(skeleton, pose), other = forwardKinematics(skeleton, mirror);
        for (int joint = 0; joint < kJointCount; joint++)
            REQUIRE(glm::distance(one.position[joint] * flip, other.position[opposite(joint)]) < kNear);
    }
}

TEST_CASE("a hinge bends one way, about one axis, up to its limit") {
    const Skeleton skeleton = plainSkeleton();
    for (const Limb& limb : kLimbs) {
        Pose pose = restPose(skeleton);
        const auto bendAt = [&](float flexion) {
            pose.flexion[limb.index] = flexion;
            const auto at = forwardKinematics(skeleton, pose).position;
            const vec3 lower = at[limb.end] - at[limb.hinge];
            CHECK(lower.x == Approx(0).margin(kNear));
            return std::atan2(-limb.hingeSign * lower.z, -lower.y);
        };
        pose.rotation[limb.hinge] = glm::angleAxis(1.0f, kForward);
        CHECK(bendAt(-0.7f) == Approx(0).margin(kNear));
        CHECK(bendAt(1.2f) == Approx(1.2));
        CHECK(bendAt(3.1f) == Approx(limb.maxFlexion));
        pose.hingesClamped = false;
        CHECK(bendAt(-0.7f) == Approx(-0.7));
    }
}
