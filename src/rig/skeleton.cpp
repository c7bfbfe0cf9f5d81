#include "fieldwalk/rig/skeleton.hpp"

#include <algorithm>

namespace fieldwalk {

PerJoint<quat> Pose::restRotations() {
    PerJoint<quat> rotations;
    rotations.fill(kNoRotation);
    return rotations;
}

float hingeFlexion(const Pose& pose, const Limb& limb) {
    const float flexion = pose.flexion[limb.index];
    return pose.hingesClamped ? std::clamp(flexion, 0.0f, limb.maxFlexion) : flexion;
}

quat localRotation(const Pose& pose, Joint joint) {
    for (const Limb& limb : kLimbs)
        if (limb.hinge == joint) return glm::angleAxis(limb.hingeSign * hingeFlexion(pose, limb), kLeft);
    return pose.rotation[joint];
}

Pose restPose(const Skeleton& skeleton) { return {.root = skeleton.offset[kPelvis]}; }

Joints forwardKinematics(const Skeleton& skeleton, const Pose& pose) {
    Joints joints;
    joints.position[kPelvis] = pose.root;
    joints.axes[kPelvis] = glm::mat3_cast(pose.rotation[kPelvis]);
    for (int joint = 1; joint < kJointCount; joint++) {
        const auto parent = Joint(kJointParents[joint]);
        joints.position[joint] = joints.carry(parent, skeleton.offset[joint]);
        joints.axes[joint] = joints.axes[parent] * glm::mat3_cast(localRotation(pose, Joint(joint)));
    }
    return joints;
}

}  // namespace fieldwalk
