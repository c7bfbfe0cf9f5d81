#include "clip/fitting/posing.hpp"

#include <algorithm>

#include "fieldwalk/rig/two_bone_ik.hpp"

namespace fieldwalk {
namespace {

void copyArm(const Skeleton& skeleton, const Sample& sample, const Limb& arm, Pose& pose) {
    const LimbSample& copied = sample.limb[arm.index];
    const float upper = -skeleton.offset[arm.hinge].y, lower = -skeleton.offset[arm.end].y;
    const float flexion = pose.flexion[arm.index] = std::min(copied.flexion, arm.maxFlexion);
    const float opening = std::atan2(lower * std::sin(flexion), upper + lower * std::cos(flexion));
    const quat upperArm = copied.aim * glm::angleAxis(-arm.hingeSign * opening, kLeft);
    pose.rotation[arm.root] = glm::conjugate(sample.trunk[kChest]) * upperArm;
    pose.rotation[arm.end] = glm::conjugate(upperArm * localRotation(pose, arm.hinge)) * copied.end;
}

}  // namespace

Foothold copiedFoothold(const Legs& legs, const Sample& sample, float rise) {
    Foothold foothold{kUp * (sample.hips.y * legs.length() + rise), sample.trunk[kPelvis]};
    for (const Limb& leg : kLegs)
        foothold.feet[sideOf(leg)] = {
            foothold.hips + legs.toHip(foothold.pelvis, leg) + legs.toAnkle(sample, leg),
            sample.limb[leg.index].end};
    return foothold;
}

Pose poseFrom(const Body& body, const Legs& legs, const Sample& sample, const Foothold& foothold) {
    Pose pose{.root = foothold.hips + foothold.pelvis * legs.toPelvis()};
    pose.rotation[kPelvis] = foothold.pelvis;
    pose.rotation[kChest] = glm::conjugate(foothold.pelvis) * sample.trunk[kChest];
    for (const Joint joint : {kNeck, kHead})
        pose.rotation[joint] = glm::conjugate(sample.trunk[kJointParents[joint]]) * sample.trunk[joint];
    for (const Limb& arm : kArms) copyArm(body.skeleton, sample, arm, pose);
    Joints girdle;
    girdle.axes[kPelvis] = glm::mat3_cast(foothold.pelvis);
    for (const Limb& leg : kLegs) {
        const FootPlace& foot = foothold.feet[sideOf(leg)];
        girdle.position[leg.root] = foothold.hips + legs.toHip(foothold.pelvis, leg);
        const quat shank =
            solveLimb(body.skeleton, girdle, leg, {foot.ankle, sample.limb[leg.index].aim * kLeft}, pose);
        pose.rotation[leg.end] = glm::conjugate(shank) * foot.turn;
    }
    return pose;
}

}  // namespace fieldwalk
