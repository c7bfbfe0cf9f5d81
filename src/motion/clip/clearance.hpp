// Keeps a chunky body out of itself and out of the floor. Both change smoothly with the pose.
#pragma once

#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// How far the trunk, head or a knee is under the floor; 0 where none is.
float depthUnderFloor(const Body& body, const Joints& joints);

/// The turn about the shoulder, in world space, that swings an arm out of the trunk, head, thighs and floor.
quat swingClear(const Body& body, const Joints& joints, const Limb& arm);

}  // namespace fieldwalk
