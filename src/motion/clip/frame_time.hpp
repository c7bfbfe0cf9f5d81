// Reads a capture between its frames.
#pragma once

#include "clip/capture.hpp"

namespace fieldwalk {

/// A time between two frames.
struct FrameTime {
    int from, to;
    float share;
};

/// A phase outside 0 to 1 gives the nearer end.
FrameTime frameTimeAt(const Capture& capture, double phase);
Sample sampleAt(const Capture& capture, FrameTime time);
/// Only where the foot is planted in the frames on both sides.
bool isPlantedAt(const Capture& capture, const Limb& leg, FrameTime time);

}  // namespace fieldwalk
