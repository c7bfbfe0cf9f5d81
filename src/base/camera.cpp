#include "fieldwalk/base/camera.hpp"

namespace fieldwalk {

mat3 Camera::axes() const {
    const vec3 forward = glm::normalize(target - eye);
    const vec3 right = directionOr(glm::cross(forward, kUp), kLeft);
    return {right, glm::cross(right, forward), forward};
}

float Camera::tanHalfFov() const { return std::tan(glm::radians(fovYDegrees) / 2); }

vec3 Camera::ray(vec2 point, float aspect) const {
    return glm::normalize(axes() * vec3(point * vec2(aspect, 1) * tanHalfFov(), 1));
}

std::optional<vec2> Camera::project(vec3 world, float aspect) const {
    const vec3 seen = (world - eye) * axes();
    if (seen.z <= 0) return std::nullopt;
    return vec2(seen) / (seen.z * vec2(aspect, 1) * tanHalfFov());
}

}  // namespace fieldwalk
