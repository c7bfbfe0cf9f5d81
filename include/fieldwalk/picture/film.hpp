#pragma once

#include <functional>

#include "fieldwalk/picture/scene_renderer.hpp"

namespace fieldwalk {

inline constexpr double kStillFrameSeconds = 1.0 / 60;

/// A still, or a frame of a video, at the scene's `film.quality`. A high one is the mean of many pictures,
/// each from another point of the pixel, the lens and the time that the shutter is open. `frameSeconds` is
/// how much of the move one frame stands for. `between` is called before each picture, and may throw.
Image photograph(Renderer& renderer, const Animation& animation, double phase, PictureOptions options,
                 double frameSeconds = kStillFrameSeconds, const std::function<void()>& between = {});

}  // namespace fieldwalk
