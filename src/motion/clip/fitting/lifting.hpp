#pragma once

#include "clip/fitting/footing.hpp"

namespace fieldwalk {

/// A thick trunk, a big head or a stout calf needs more room than the performer's did, in a fall, a roll or
/// on the knees. Raises the hips there, smoothly, until nothing is under the floor. Feet that are down stay
/// down.
void liftOutOfFloor(const Reel& reel, const Body& body, const Legs& legs, std::vector<Foothold>& footing);

}  // namespace fieldwalk
