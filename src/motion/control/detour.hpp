// In a turn, the straight way from one print to the next leads through the standing leg.
#pragma once

#include "control/momentum.hpp"
#include "control/tick.hpp"

namespace fieldwalk::control {

/// How far the middle of what is left of a foot's way must bow out to pass the other leg, as a Glide's
/// values. `aimed` is how long each foot's offset has to go: 0 for one that is down.
vec3 detourOf(const Body& body, const Tick& tick, const Momentum& momentum, int side, vec2 aimed);

}  // namespace fieldwalk::control
