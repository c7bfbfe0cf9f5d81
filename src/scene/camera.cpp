#include "fieldwalk/scene/camera.hpp"

namespace fieldwalk {
namespace {

constexpr float kFigureShare = 0.76f;  ///< of the picture's height, at zoom 1

constexpr float kFlatFovDegrees = 1;
constexpr float kLinkViewDistance = 8.66f;

Camera framing(const CameraSettings& settings, float height, vec3 focus, vec3 toEye, float fovYDegrees) {
    Camera camera{.target = focus + height * vec3(settings.panX, 0.47f + settings.panY, settings.panZ),
                  .fovYDegrees = fovYDegrees};
    camera.eye = camera.target + toEye * height / (2 * kFigureShare * camera.tanHalfFov() * settings.zoom);
    // The floor has no underside to look at.
    camera.eye.y = std::max(camera.eye.y, 0.02f * height);
    return camera;
}

}  // namespace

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

vec3 orbitDirection(float yaw, float pitch) {
    const float around = glm::radians(yaw), above = glm::radians(pitch);
    return {std::sin(around) * std::cos(above), std::sin(above), std::cos(around) * std::cos(above)};
}

Camera orbitCamera(const CameraSettings& settings, float height, vec3 focus) {
    return framing(settings, height, focus, orbitDirection(settings.yaw, settings.pitch),
                   Camera().fovYDegrees);
}

Camera flatCamera(const CameraSettings& settings, float height, vec3 focus) {
    return framing(settings, height, focus, -kLeft, kFlatFovDegrees);
}

Camera linkCamera(const CameraSettings& settings, double phase) {
    const vec3 toEye = orbitDirection(settings.yaw + 360 * float(phase), settings.pitch);
    return {.eye = toEye * kLinkViewDistance / settings.zoom};
}

}  // namespace fieldwalk
