#pragma once

#include "clip/footing.hpp"
#include "clip/frame_time.hpp"

namespace fieldwalk {

/// The body's pose at one time of a capture, with its feet planted and its arms clear.
Pose retarget(const Body& body, const Capture& capture, const Footing& footing, FrameTime time);

}  // namespace fieldwalk
