// Joints as an animator moves cut-outs: by whole pixels, and turned only once the turn would show.
#pragma once

#include "fieldwalk/field/solid.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// For each frame. `frames` are in the grid's space, and so is `upright`, the joints' axes at rest. Positions
/// come back with whole x and y. `reach` is how far each joint's solids extend from it, in pixels.
std::vector<Joints> steadied(std::span<const Joints> frames, bool loops, const mat3& upright,
                             const PerJoint<float>& reach);

}  // namespace fieldwalk
