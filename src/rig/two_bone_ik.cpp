#include "fieldwalk/rig/two_bone_ik.hpp"

#include <algorithm>

namespace fieldwalk {

quat solveLimb(const Skeleton& skeleton, const Joints& joints, const Limb& limb, const LimbGoal& goal,
               Pose& pose) {
    // Double: near a straight limb the angle goes as the square root of the rounding error.
    const double upper = glm::length(skeleton.offset[limb.hinge]);
    const double lower = glm::length(skeleton.offset[limb.end]);
    const vec3 toGoal = goal.position - joints.position[limb.root];
    const double reach = glm::length(glm::dvec3(toGoal));
    const double cosine = (reach * reach - upper * upper - lower * lower) / (2 * upper * lower);
    const double flexion = std::min<double>(std::acos(std::clamp(cosine, -1.0, 1.0)), limb.maxFlexion);
    const auto rootAngle = float(std::atan2(lower * std::sin(flexion), upper + lower * std::cos(flexion)));

    const vec3 y = -directionOr(toGoal, -kUp);
    const vec3 x = directionOr(goal.hingeAxis - y * glm::dot(goal.hingeAxis, y), perpendicularTo(y));
    const quat upperBone =
        glm::quat_cast(mat3(x, y, glm::cross(x, y))) * glm::angleAxis(-limb.hingeSign * rootAngle, kLeft);

    pose.rotation[limb.root] =
        glm::conjugate(glm::quat_cast(joints.axes[kJointParents[limb.root]])) * upperBone;
    pose.flexion[limb.index] = float(flexion);
    return upperBone * localRotation(pose, limb.hinge);
}

}  // namespace fieldwalk
