// How a foot stands and rolls on the floor. `turn` is the ankle's rotation in world space.
#pragma once

#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// The ankle's height when the sole touches the floor.
float ankleHeightOver(const Foot& foot, quat turn);

/// How much higher the heel's lowest point is than the toe's.
float heelOverToe(const Foot& foot, quat turn);

/// How far the ankle moves along the floor as the sole rolls from one rotation to the next without slip, on
/// whichever end is lower. The two should be a few degrees apart at most.
vec3 rolledAnkleStep(const Foot& foot, quat from, quat to);

}  // namespace fieldwalk
