// One cell: stamps are laid on it, and then it is shaded, lined and outlined.
#pragma once

#include "pixel_art/stamp.hpp"
#include "sheet/framing.hpp"

namespace fieldwalk {

class PixelCanvas {
public:
    PixelCanvas(ivec2 size, ivec2 pivot) : dabs_(size), layers_(size), pivot_(pivot) {}

    /// `at` is where the stamp's origin goes, from the pivot. A `distant` one is drawn a tone darker.
    void lay(const Stamp& stamp, vec3 at, bool distant = false);
    /// A line one pixel wide through the points, its tone changing at each.
    void layChain(std::span<const vec3> points, int pigment);

    /// Gives every pixel its tone. `toLight` is a unit vector.
    void shade(std::span<const Pigment> pigments, vec3 toLight);
    /// After `shade`.
    void countTones(std::span<RampWish> wishes) const;
    Sprite painted(const Ramps& ramps) const;

private:
    struct Layer {
        int stamp = 0;
        bool distant = false;
    };

    void put(ivec2 at, const Dab& dab, bool distant);
    void shaveNubs();
    void joinStrays(Raster<int>& tones, std::span<const Pigment> pigments) const;
    Tone behindEdges(ivec2 at, Tone tone, vec3 toLight) const;

    Raster<Dab> dabs_;  ///< its border stays clear
    Raster<Layer> layers_;
    ivec2 pivot_;
    int stamps_ = 0;
};

}  // namespace fieldwalk
