// What one joint carries, as pixels. The grid's space has +X right, +Y down and +Z away, in pixels.
#pragma once

#include "fieldwalk/base/image.hpp"
#include "pixel_art/puppet.hpp"
#include "pixel_art/ramps.hpp"

namespace fieldwalk {

struct Dab {
    static constexpr float kFar = 1e30f;

    int pigment = -1;  ///< none where the pixel is clear
    int piece = 0;     ///< which of the stamp's solids
    float depth = kFar;
    vec3 normal{0, 0, -1};
    std::optional<Tone> tone;  ///< where the light has no say, as in an eye

    bool isClear() const { return pigment < 0; }
};

/// A solid in the grid's space.
struct StampPiece {
    const PuppetSolid* solid;
    Transform place;
    int parent = -1;  ///< the earlier piece that it blends with, if any
    float k = 0;
};

struct Stamp {
    ivec2 corner{0};  ///< of `dabs`, in the grid
    Raster<Dab> dabs;
};

/// Leaves out what is further than `reach` pixels from the origin along either axis.
Stamp makeStamp(const Puppet& puppet, std::span<const StampPiece> pieces, int reach);

}  // namespace fieldwalk
