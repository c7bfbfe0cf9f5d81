// A stage's sky, ground, haze and lamps, as a shot holds them.
#pragma once

#include <vector>

#include "fieldwalk/base/drawing_modes.hpp"
#include "fieldwalk/base/lamp.hpp"

namespace fieldwalk {

/// Colours are sRGB, and lengths are metres.
struct ShownStage {
    Terrain terrain = Terrain::Grass;
    Skyline skyline = Skyline::Hills;
    vec3 ground{0}, patch{0}, path{0}, distant{0}, zenith{0}, haze{0};
    float pathWidth = 0, clouds = 0, stars = 0;
    float hazeStart = 0, sight = 1;  ///< from the ground's centre

    float unit = 1;  ///< of the ground's pattern
    vec3 origin{0};  ///< of one of its repeats

    vec3 lampLight{0};  ///< linear
    std::vector<Lamp> lamps;
};

}  // namespace fieldwalk
