#pragma once

#include <optional>

#include "fieldwalk/scene/picture_settings.hpp"

namespace fieldwalk {

/// A pinhole camera with the world's +Y upward. Picture coordinates run from -1 to 1, with +y up.
struct Camera {
    vec3 eye{0, 0, 1}, target{0};
    float fovYDegrees = 30;

    /// Unit columns: right, up, forward.
    mat3 axes() const;
    /// Half the picture's height at unit distance.
    float tanHalfFov() const;
    /// The unit ray through a point of a picture that is `aspect` times as wide as high.
    vec3 ray(vec2 point, float aspect) const;
    /// Where a world point shows, unless it is behind the eye.
    std::optional<vec2> project(vec3 world, float aspect) const;
};

/// The unit vector that `yaw` and `pitch`, in degrees, point along: +Z at 0, 0 and +X at 90, 0.
vec3 orbitDirection(float yaw, float pitch);

/// Frames a figure of this height that stands on `focus`.
Camera orbitCamera(const CameraSettings& settings, float height, vec3 focus);

/// Sees the figure's right side through a lens so long that the picture has no perspective.
Camera flatCamera(const CameraSettings& settings, float height, vec3 focus);

/// Circles a link at the origin, once as the phase goes from 0 to 1.
Camera linkCamera(const CameraSettings& settings, double phase);

}  // namespace fieldwalk
