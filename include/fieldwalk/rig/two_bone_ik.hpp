#pragma once

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

/// Where a limb's end should go, in world space.
struct LimbGoal {
    vec3 position;
    vec3 hingeAxis;  ///< roughly where the limb's local +X should point; it fixes the plane of the bend
};

/// Sets the limb's root rotation and flexion so that its end meets the goal, or comes as near as its bones
/// and hinge allow. Of `joints`, only the limb's root position and its parent's axes are read.
/// Returns the world rotation of the lower bone, from which the end's own rotation follows.
quat solveLimb(const Skeleton& skeleton, const Joints& joints, const Limb& limb, const LimbGoal& goal,
               Pose& pose);

}  // namespace fieldwalk
