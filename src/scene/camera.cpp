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
