// Moves of the orbit camera. Each stays within the ranges of the `camera.*` settings.
#pragma once

#include "fieldwalk/scene/camera.hpp"

namespace fieldwalk::viewer {

/// Degrees.
CameraSettings aimed(CameraSettings settings, float yaw, float pitch);
/// Back to the zoom and pan that show the whole figure.
CameraSettings framed(CameraSettings settings);
CameraSettings zoomed(CameraSettings settings, float factor);

// `drag` is in picture heights, with +y up.
CameraSettings orbited(const CameraSettings& settings, vec2 drag);
/// What lies at the target's depth follows the pointer.
CameraSettings panned(const CameraSettings& settings, vec2 drag, const Camera& camera, float figureHeight);

/// Zooms with the point of the picture that is `from` its middle kept in place.
CameraSettings zoomedAt(const CameraSettings& settings, float factor, vec2 from, const Camera& camera,
                        float figureHeight);
/// For a factor below 1. The pan shrinks with the zoom, and is gone once the whole figure shows.
CameraSettings zoomedOut(const CameraSettings& settings, float factor);
/// Fills the picture's height with a ball. `camera` is the one that the settings give.
CameraSettings closeTo(const CameraSettings& settings, const Camera& camera, float figureHeight, vec3 center,
                       float radius);

/// How far a point must move, at right angles to the view, to follow the pointer.
vec3 dragInWorld(vec2 drag, const Camera& camera, vec3 point);

}  // namespace fieldwalk::viewer
