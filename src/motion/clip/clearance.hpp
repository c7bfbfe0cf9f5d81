// Keeps a chunky body out of itself and out of the floor. The answers change smoothly with the pose.
#pragma once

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
    /// A round cone in world space, laid out for quick tests.
    struct Part {
        Part(const Joints& joints, Joint joint, const Taper& taper);
        /// Its ball whose centre is nearest to the point.
        Ball nearestBall(vec3 point) const;

        Ball start;
        vec3 axis;
        float growth, inverseSquaredLength;
    };

    std::array<Part, 6> parts_;
};

/// How far the lowest point of the trunk, head, shoulders, thighs and calves is under the floor; 0 where none
/// is.
float depthUnderFloor(const Body& body, const Joints& joints);

}  // namespace fieldwalk
