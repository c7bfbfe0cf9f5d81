// Moves of the orbit camera. Each stays within the ranges of the `camera.*` settings.
#pragma once

#include "fieldwalk/scene/camera.hpp"

namespace fieldwalk::viewer {

/// Degrees.
CameraSettings aimed(CameraSettings settings, float yaw, float pitch);
/// Back to the zoom and pan that show the whole figure.
CameraSettings framed(const CameraSettings& settings);
CameraSettings zoomed(CameraSettings settings, float factor);

// `drag` is in picture heights, with +y up.
CameraSettings orbited(const CameraSettings& settings, vec2 drag);
/// What lies at the target's depth follows the pointer.
CameraSettings panned(CameraSettings settings, vec2 drag, const Camera& camera, float figureHeight);

/// How far a point must move, at right angles to the view, to follow the pointer.
vec3 dragInWorld(vec2 drag, const Camera& camera, vec3 point);

}  // namespace fieldwalk::viewer
