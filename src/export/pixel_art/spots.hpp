// Patches of colour too small to win a pixel fairly, such as eyes and buttons. Each is placed as a whole.
#pragma once

#include "pixel_art/samples.hpp"

namespace fieldwalk {

struct Spot {
    ivec2 low{0}, high{0};  ///< the pixels that it takes
    int pigment = 0;
    Tone tone = kLit;
    float area = 0;  ///< as it was traced, in pixels
};

/// Paints the samples of each spot over with what surrounds it. Darker spots come later, to go on top.
std::vector<Spot> liftSpots(std::span<const Pigment> pigments, StampSamples& samples);

}  // namespace fieldwalk
