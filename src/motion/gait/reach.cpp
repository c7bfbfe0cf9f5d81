#include "gait/reach.hpp"

#include <algorithm>

#include "fieldwalk/rig/two_bone_ik.hpp"

namespace fieldwalk {
namespace {

constexpr float kReachStretch = 0.985f;  ///< of the arm's length, so that the elbow stays soft

/// Moves a point, given from the shoulder in the chest's axes, out to the side until an arm can get to it
/// without passing through the trunk or head. Only in front may the arm cross the body.
vec3 outsideBody(const Body& body, const Limb& arm, vec3 point, float armLength) {
    constexpr float kCrossing = 0.85f;  // inward, for each unit forward
    constexpr float kNearest = 0.45f;   // of the arm's length
    const float ahead = std::max(0.0f, point.z);
    const float alongside =
        std::tan(body.armSpread) * std::max(0.0f, std::abs(point.y) - ahead) - kCrossing * ahead;
    const float tooNear = std::max(0.0f, kNearest * armLength - std::hypot(point.y, point.z));
    point.x = arm.side * std::max(arm.side * point.x, alongside + tooNear);
    return point;
}

}  // namespace

const Limb& reachingArm(const GaitSettings& settings) {
    return settings.reachHand == ReachHand::Left ? kArmL : kArmR;
}

vec3 reachPull(const Body& body, const GaitSettings& settings) {
    const vec3 neck = kUp * (body.height - body.headHeight);
    return settings.reach * directionOr(settings.reachTarget * body.height - neck, kForward);
}

void reachForTarget(const Body& body, const GaitSettings& settings, Pose& pose) {
    const Limb& arm = reachingArm(settings);
    const Joints joints = forwardKinematics(body.skeleton, pose);
    // With a straight wrist the fist is the end of a longer forearm.
    Skeleton toFist = body.skeleton;
    toFist.offset[arm.end] += body.grip;
    const float longest = -kReachStretch * (toFist.offset[arm.hinge].y + toFist.offset[arm.end].y);
    const vec3 wanted = settings.reachTarget * body.height - joints.position[arm.root];
    const mat3& chest = joints.axes[kChest];
    const vec3 toTarget = chest * outsideBody(body, arm, wanted * chest, longest);
    const vec3 way = directionOr(toTarget, kForward);

    // The elbow's axis is carried along from a pose in the middle of the arm's range. That leaves its one
    // unstable direction through the neck and behind, where no arm goes.
    const vec3 middle = glm::normalize(vec3(0.5f * arm.side, -0.3f, 0.8f));
    const vec3 middleAxis = glm::normalize(glm::cross(middle, -kUp));
    const LimbGoal goal{joints.position[arm.root] + way * std::min(glm::length(toTarget), longest),
                        quat(middle, way) * middleAxis};
    Pose reaching = pose;
    solveLimb(toFist, joints, arm, goal, reaching);
    pose.rotation[arm.root] =
        glm::slerp(pose.rotation[arm.root], reaching.rotation[arm.root], settings.reach);
    pose.rotation[arm.end] = glm::slerp(pose.rotation[arm.end], kNoRotation, settings.reach);
    pose.flexion[arm.index] = glm::mix(pose.flexion[arm.index], reaching.flexion[arm.index], settings.reach);
}

}  // namespace fieldwalk
