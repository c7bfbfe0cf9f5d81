// What the chain feels of the figure at one moment.
#pragma once

#include "strands/chain/pins.hpp"
#include "strands/obstacles.hpp"

namespace fieldwalk::strands {

struct Moment {
    Pins pins;
    // The same ones in the same order at every moment.
    std::vector<Obstacle> cones;
    std::vector<SolidObstacle> solids;
    dvec3 middle{0};         ///< the pelvis
    dvec3 behind{0, 0, -1};  ///< level, unit
    double kneeHeight = 0;
};

}  // namespace fieldwalk::strands
