// Keeps a chunky body out of itself and out of the floor. The answers change smoothly with the pose.
#pragma once

#include "fieldwalk/field/sdf.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// The trunk, head and thighs of a posed body.
class Bulk {
public:
    Bulk(const Body& body, const Joints& joints);

    /// The turn about the shoulder, in world space, that swings an arm out of them and out of the floor.
    quat swingClear(const Body& body, const Joints& joints, const Limb& arm) const;
    /// The ball's centre, moved out of them toward `way`.
    vec3 pushedClear(Ball ball, vec3 way) const;

private:
    std::array<sdf::RoundCone, 6> parts_;  ///< in world space
};

/// How far the lowest point of the trunk, head, shoulders, thighs and calves is under the floor; 0 where none
/// is.
float depthUnderFloor(const Body& body, const Joints& joints);

}  // namespace fieldwalk
