// How the camera moves: on a turntable, with the figure's turns, or through keys.
#pragma once

#include <span>

#include "fieldwalk/motion/move.hpp"
#include "fieldwalk/scene/picture_settings.hpp"

namespace fieldwalk {

/// Degrees to the left of +Z that a following camera takes the figure to face.
float followedHeading(const Move& move, double phase);

/// How long the camera's move takes at its own pace; 0 where it has no length.
double cameraSeconds(const CameraSettings& settings, std::span<const CameraKey> keys);

/// The fixed camera that a moving one is, `time` seconds into its move.
CameraSettings cameraAt(CameraSettings settings, std::span<const CameraKey> keys, double time, float heading);

/// The stage that the keys have cut to by this time, or nothing.
std::string_view keyedStage(std::span<const CameraKey> keys, double time);

/// Whether the camera jumps, or the stage changes, after `from` and no later than `to`.
bool keysCut(std::span<const CameraKey> keys, double from, double to);

/// The key that gives this fixed camera, the short way round from `nearYaw`.
CameraKey keyOf(const CameraSettings& fixed, float time, float heading, float nearYaw);

}  // namespace fieldwalk
