// Values that a capture system failed to solve, and wrote as NaN.
#pragma once

#include "fieldwalk/motion/clip.hpp"

namespace fieldwalk {

struct GappedFrame {
    int frame, line;
};

/// Fills each short run of NaN from the values either side, and adds a note to the clip. Throws InputError
/// for a long one. `gapped` lists every frame that has a NaN, in order.
void bridgeGaps(Clip& clip, std::span<const GappedFrame> gapped);

}  // namespace fieldwalk
