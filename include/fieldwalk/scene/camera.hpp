#pragma once

#include "fieldwalk/base/camera.hpp"
#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/scene/picture_settings.hpp"

namespace fieldwalk {

/// A lens so long that it stands for an orthographic view.
inline constexpr float kOrthographicFovDegrees = 0.5f;

/// The unit vector that `yaw` and `pitch`, in degrees, point along: +Z at 0, 0 and +X at 90, 0.
vec3 orbitDirection(float yaw, float pitch);

/// The height that the camera looks at, in figure heights.
inline constexpr float kTargetHeight = 0.47f;

/// What it takes to keep an actor in the picture all through its move.
struct Room {
    /// How many times further than for a bare walking figure the camera must stand, for a square picture.
    float distance = 1;
    /// The narrowest picture, as width over height, that holds a body which lies or sprawls, from any side.
    /// For one that only stands it is 0: its lens is the scene's in any picture.
    float leastAspect = 0;
};

Room roomFor(const Actor& actor);

/// An upright cylinder around a crowd, in metres.
struct Gathering {
    float radius = 0, top = 0;
    vec3 offset{0};  ///< from the focus to the middle of its foot
};

/// Frames a figure of this height that stands on `focus`. Zoom 1 shows all of a crowd in a 4:3 picture, and
/// closer zooms close in on the figure, until the closest is as it would be without one.
Camera orbitCamera(const CameraSettings& settings, float height, vec3 focus, float room = 1,
                   Gathering crowd = {});

/// Sees the figure's right side through a lens so long that the picture has no perspective.
Camera flatCamera(const CameraSettings& settings, float height, vec3 focus, float room = 1);

/// Circles a link at the origin, once as the phase goes from 0 to 1.
Camera linkCamera(const CameraSettings& settings, double phase);

}  // namespace fieldwalk
