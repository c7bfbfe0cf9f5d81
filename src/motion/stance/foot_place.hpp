// A foot described by where it would leave its print. Whatever its pitch does, a foot whose print and yaw
// stay as they are rolls on the floor without slipping.
#pragma once

#include "fieldwalk/motion/move.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk::stance {

struct FootPlace {
    Placement print;  ///< under the ankle of the flat foot
    float gap = 0;    ///< 0 on the floor
    float pitch = 0;  ///< toes up
    float roll = 0;   ///< about the line of the print

    quat rotation() const;
};

using Feet = std::array<FootPlace, 2>;  ///< left, right

vec3 ankleOf(const Foot& foot, const FootPlace& place);

/// The inverse of `ankleOf`.
FootPlace placeOf(const Foot& foot, vec3 ankle, const mat3& axes);

Feet feetOf(const Body& body, const Joints& joints);

}  // namespace fieldwalk::stance
