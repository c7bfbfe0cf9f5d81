// A stamp's solids, traced on a grid finer than the pixels.
#pragma once

#include "pixel_art/stamp.hpp"

namespace fieldwalk {

struct StampSample {
    float depth = Dab::kFar;
    int piece = -1, pigment = -1;
};

struct StampSamples {
    int perPixel = 1;  ///< along each side; odd, so that one is at the centre
    ivec2 corner{0};   ///< in pixels
    Raster<StampSample> grid;

    /// In the pixels' space.
    vec3 pointAt(ivec2 at) const {
        return {vec2(corner) + (vec2(at) + 0.5f) / float(perPixel), grid.at(at.x, at.y).depth};
    }
};

StampSamples traceSamples(const Puppet& puppet, std::span<const StampPiece> pieces, int reach);

}  // namespace fieldwalk
