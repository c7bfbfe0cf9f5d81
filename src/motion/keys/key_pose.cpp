#include "fieldwalk/motion/key_pose.hpp"

#include "stance/stand.hpp"

namespace fieldwalk {
namespace keys {
namespace {

using glm::angleAxis;
using glm::radians;

constexpr float kRelaxedKnee = radians(11.0f), kToesOut = radians(8.0f);
constexpr float kStanceRoom = 0.025f, kAnklesBehind = 0.03f;  ///< leg lengths
constexpr float kNeckShare = 0.4f;                            ///< of the head's angles
constexpr float kHangingTwist = 0.6f;                         ///< of the spread, as in the walk

quat trunkRotation(vec3 degrees) {
    const vec3 angles = radians(degrees);
    return angleAxis(angles.y, kUp) * angleAxis(angles.x, kLeft) * angleAxis(-angles.z, kForward);
}

void poseArm(const Body& body, const ArmPose& key, const Limb& arm, Pose& pose) {
    const vec3 shoulder = radians(key.shoulder), wrist = radians(key.wrist);
    // A hanging arm leans out to pass the body, and a raised one need not.
    const float spread = body.armSpread * (1 - glm::smoothstep(0.3f, 2.2f, glm::length(vec2(shoulder))));
    const vec3 swing(-shoulder.x, 0, arm.side * (shoulder.y + spread));
    pose.rotation[arm.root] = angleAxis(glm::length(swing), directionOr(swing, kLeft)) *
                              angleAxis(-arm.side * (shoulder.z + kHangingTwist * spread), kUp);
    pose.flexion[arm.index] = radians(key.elbow);
    pose.rotation[arm.end] = angleAxis(-arm.side * wrist.y, kUp) * angleAxis(-wrist.x, kLeft) *
                             angleAxis(arm.side * wrist.z, kForward);
}

stance::FootPlace footOf(const Body& body, const LegPose& key, const Limb& leg) {
    const vec3 at = (key.foot + vec3(kStanceRoom, 0, -kAnklesBehind)) * body.legLength;
    const vec3 angles = radians(key.ankle);
    return {.print = {{leg.side * (body.skeleton.offset[kHipL].x + at.x), 0, at.z},
                      leg.side * (kToesOut + angles.y)},
            .gap = std::max(at.y, 0.0f),
            .pitch = angles.x,
            .roll = -leg.side * angles.z};
}

}  // namespace
}  // namespace keys

Pose poseOf(const Body& body, const KeyPose& key, float softness, float hipTwist) {
    using namespace keys;
    Pose pose = restPose(body.skeleton);
    pose.root += key.hips * body.legLength;
    pose.root.y -= stance::legSpan(body, 0) - stance::legSpan(body, kRelaxedKnee);
    pose.rotation[kPelvis] = trunkRotation(key.pelvis) * angleAxis(hipTwist, kUp);
    pose.rotation[kChest] = angleAxis(-hipTwist, kUp) * trunkRotation(key.chest);
    pose.rotation[kNeck] = trunkRotation(key.neck + kNeckShare * key.head);
    pose.rotation[kHead] = trunkRotation((1 - kNeckShare) * key.head);
    stance::Feet feet;
    std::array<vec3, 2> kneeAxes{};
    for (int side = 0; side < 2; side++) {
        poseArm(body, key.arms[side], kArms[side], pose);
        feet[side] = footOf(body, key.legs[side], kLegs[side]);
        // A knee points between the way that the hips face and the way that the foot does.
        const quat pelvis = pose.rotation[kPelvis];
        const vec3 between = glm::mix(pelvis * kLeft, feet[side].rotation() * kLeft, 0.6f);
        kneeAxes[side] = angleAxis(kLegs[side].side * radians(key.legs[side].knee), pelvis * kUp) * between;
    }
    stance::standOn(body, feet, kneeAxes, softness, pose);
    return pose;
}

Joints jointsOf(const Body& body, const KeyPose& key) {
    return forwardKinematics(body.skeleton, poseOf(body, key));
}

KeyPose mirrored(KeyPose key) {
    key.hips.x = 0 - key.hips.x;
    for (vec3* angles : {&key.pelvis, &key.chest, &key.neck, &key.head})
        *angles = {angles->x, 0 - angles->y, 0 - angles->z};
    std::swap(key.arms[0], key.arms[1]);
    std::swap(key.legs[0], key.legs[1]);
    return key;
}

KeyedMoveSettings mirrored(KeyedMoveSettings move) {
    for (MoveKey& key : move.keys) key.pose = mirrored(key.pose);
    return move;
}

}  // namespace fieldwalk
