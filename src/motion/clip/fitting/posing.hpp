// From a sample to a body's angles. It works over the origin, where floats are fine enough for a nearly
// straight knee.
#pragma once

#include "clip/fitting/footing.hpp"

namespace fieldwalk {

/// Where the copied angles put the hips and feet, with the hips raised by `rise`.
Foothold copiedFoothold(const Legs& legs, const Sample& sample, float rise);

/// The trunk and arms take the sample's angles, and the legs join the foothold's hips to its feet.
Pose poseFrom(const Body& body, const Legs& legs, const Sample& sample, const Foothold& foothold);

}  // namespace fieldwalk
