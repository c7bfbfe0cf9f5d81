#include "model/navigation.hpp"

#include <algorithm>

#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kDegreesPerPicture = 200;

float within(std::string_view key, float value) {
    const Setting& setting = findSetting(key);
    return float(std::clamp(std::round(value * 1e4) / 1e4, setting.min, setting.max));
}

/// In figure heights.
CameraSettings shifted(CameraSettings settings, vec3 shift) {
    settings.panX = within("camera.pan_x", settings.panX + shift.x);
    settings.panY = within("camera.pan_y", settings.panY + shift.y);
    settings.panZ = within("camera.pan_z", settings.panZ + shift.z);
    return settings;
}

}  // namespace

CameraSettings aimed(CameraSettings settings, float yaw, float pitch) {
    settings.yaw = within("camera.yaw", std::remainder(yaw, 360.0f));
    settings.pitch = within("camera.pitch", pitch);
    return settings;
}

CameraSettings framed(CameraSettings settings) {
    settings.zoom = 1;
    settings.panX = settings.panY = settings.panZ = 0;
    return settings;
}

CameraSettings zoomed(CameraSettings settings, float factor) {
    settings.zoom = within("camera.zoom", settings.zoom * factor);
    return settings;
}

CameraSettings orbited(const CameraSettings& settings, vec2 drag) {
    const vec2 angles = glm::round((vec2(settings.yaw, settings.pitch) - drag * kDegreesPerPicture) * 10.0f);
    return aimed(settings, angles.x / 10, angles.y / 10);
}

vec3 dragInWorld(vec2 drag, const Camera& camera, vec3 point) {
    const mat3 axes = camera.axes();
    return axes * vec3(drag, 0) * (2 * camera.tanHalfFov() * glm::dot(point - camera.eye, axes[2]));
}

CameraSettings panned(const CameraSettings& settings, vec2 drag, const Camera& camera, float figureHeight) {
    return shifted(settings, -dragInWorld(drag, camera, camera.target) / figureHeight);
}

CameraSettings zoomedAt(const CameraSettings& settings, float factor, vec2 from, const Camera& camera,
                        float figureHeight) {
    const CameraSettings next = zoomed(settings, factor);
    return panned(next, from * (settings.zoom / next.zoom - 1), camera, figureHeight);
}

CameraSettings zoomedOut(const CameraSettings& settings, float factor) {
    const CameraSettings next = zoomed(settings, factor);
    if (settings.zoom <= 1) return next;
    const float kept = std::max(1 - 1 / next.zoom, 0.0f) / (1 - 1 / settings.zoom);
    return shifted(next, vec3(next.panX, next.panY, next.panZ) * (kept - 1));
}

CameraSettings closeTo(const CameraSettings& settings, const Camera& camera, float figureHeight, vec3 center,
                       float radius) {
    const float seen = glm::distance(camera.eye, camera.target) * camera.tanHalfFov();
    return shifted(zoomed(settings, seen / radius), (center - camera.target) / figureHeight);
}

}  // namespace fieldwalk::viewer
