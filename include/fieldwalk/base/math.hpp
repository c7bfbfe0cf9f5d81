// Lengths are metres and angles radians, unless a name says otherwise. Y is up and the floor is y = 0.
// The figure faces +Z and its left is +X.
#pragma once

#include <cmath>
#include <numbers>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace fieldwalk {

using glm::ivec2;
using glm::mat3;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kGravity = 9.81f;  ///< metres a second squared
inline constexpr vec3 kLeft{1, 0, 0};
inline constexpr vec3 kUp{0, 1, 0};
inline constexpr vec3 kForward{0, 0, 1};
inline constexpr quat kNoRotation{1, 0, 0, 0};

/// The phase brought into [0, 1).
inline double wrapPhase(double phase) {
    const double wrapped = phase - std::floor(phase);
    return wrapped < 1 ? wrapped : 0;
}

/// `v` at unit length, or `fallback` where it is too short to have a direction.
inline vec3 directionOr(vec3 v, vec3 fallback) {
    const float length = glm::length(v);
    return length > 1e-8f ? v / length : fallback;
}

/// `most` must be above 0.
template <typename Vector>
Vector noLongerThan(Vector v, typename Vector::value_type most) {
    return v * (most / glm::max(glm::length(v), most));
}

/// Some unit vector at right angles to the unit vector `v`.
inline vec3 perpendicularTo(vec3 v) {
    return glm::normalize(glm::cross(v, std::abs(v.x) < 0.7f ? kLeft : kUp));
}

}  // namespace fieldwalk
