// The hips and feet that keep one body planted through a take. Lengths are metres.
#pragma once

#include "clip/fitting/legs.hpp"
#include "clip/fitting/reel.hpp"

namespace fieldwalk {

struct FootPlace {
    vec3 ankle;  ///< from the point on the floor under the take's hips
    quat turn;
    bool isDown = false;
};

struct Foothold {
    vec3 hips;  ///< from that same point
    quat pelvis;
    std::array<FootPlace, 2> feet;  ///< as in kLegs
};

/// One for each frame of the reel's stretch, with every ankle within its leg's reach and nothing under the
/// floor.
std::vector<Foothold> planFooting(const Reel& reel, const Body& body, const Legs& legs);

/// Draws an ankle toward its hip until the knee is not straight.
void keepInReach(const Legs& legs, Foothold& foothold);

}  // namespace fieldwalk
