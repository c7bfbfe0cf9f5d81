#include "strands/solver/spring.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr float kWidestLean = 2.2f;  ///< radians
constexpr float kStiffening = 8;     ///< of the spring at its limit, so that the stop is soft

}  // namespace

quat SprungJoint::turn() const {
    const vec3 axis = lean_.x * spring_.hinges[0] + lean_.y * spring_.hinges[1];
    return glm::angleAxis(glm::length(lean_), directionOr(axis, kUp));
}

vec2 SprungJoint::leanToward(vec3 way) const {
    const vec3 axis = glm::cross(spring_.arm, way);
    const vec3 lean = directionOr(axis, vec3(0)) * std::atan2(glm::length(axis), glm::dot(spring_.arm, way));
    return {glm::dot(lean, spring_.hinges[0]), glm::dot(lean, spring_.hinges[1])};
}

void SprungJoint::place(Points& points, const mat3& axes) const {
    points[1] = points[0] + length_ * dvec3(axes * (turn() * spring_.arm));
}

void SprungJoint::pull(Points& points, const mat3& axes, double step) {
    const auto seconds = float(step);
    // The spring holds the rod as it was drawn while the figure is upright, so that much of its weight is
    // borne.
    const vec3 borne = (kGravity * seconds * seconds) * (kUp - spring_.arm * spring_.arm.y);
    const vec2 free = leanToward(vec3(points[1] - points[0]) * axes + borne);
    // The spring and the damper are implicit, so the stiffest part is steady.
    const float was = glm::length(lean_ / spring_.limit), near = std::min(was * was, 1.0f);
    const float stiffening = 1 + kStiffening * near * near;
    const vec2 held = spring_.damping * (std::sqrt(stiffening) * seconds);
    const vec2 lean =
        (free + held * lean_) / (1.0f + held + spring_.stiffness * (stiffening * seconds * seconds));
    // Past its limit, where a contact may have left it, it eases back.
    const float most = 1 + std::max(was - 1, 0.0f) * std::max(1 - 10 * seconds, 0.0f);
    lean_ = noLongerThan(lean / spring_.limit, most) * spring_.limit;
    place(points, axes);
}

void SprungJoint::yield(Points& points, const mat3& axes, double mostPush) {
    const vec2 shove = leanToward(vec3(points[1] - points[0]) * axes) - lean_;
    lean_ = noLongerThan(lean_ + noLongerThan(shove, float(mostPush / length_)), kWidestLean);
    place(points, axes);
}

}  // namespace fieldwalk::strands
