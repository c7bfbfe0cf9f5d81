// What the strands feel of the figure at one moment.
#pragma once

#include "strands/solver/obstacles.hpp"

namespace fieldwalk::strands {

struct Moment {
    Obstacles obstacles;
    /// By swinger, from its joint's space at rest to the world: before it has swung, and after.
    std::vector<Transform> joints, frames;

    // For the chain.
    Pins pins;
    dvec3 middle{0};         ///< the pelvis
    dvec3 behind{0, 0, -1};  ///< level, unit
    double kneeHeight = 0;
};

}  // namespace fieldwalk::strands
