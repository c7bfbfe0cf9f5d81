// Keeps a strand's first rod near the way it was drawn.
#pragma once

#include "strands/solver/strand.hpp"

namespace fieldwalk::strands {

class SprungJoint {
public:
    SprungJoint(const Spring& spring, double length) : spring_(spring), length_(length) {}

    /// Draws the rod back from where it has flown in a step. `axes` are those of its pin.
    void pull(Points& points, const mat3& axes, double step);
    /// Takes what contacts have done to it since, up to `mostPush` at its end.
    void yield(Points& points, const mat3& axes, double mostPush);
    /// Puts the rod at its last angle.
    void place(Points& points, const mat3& axes) const;
    /// From rest, in the pin's axes.
    quat turn() const;

private:
    vec2 leanToward(vec3 way) const;

    Spring spring_;
    double length_;
    vec2 lean_{0};  ///< radians about the hinges
};

}  // namespace fieldwalk::strands
