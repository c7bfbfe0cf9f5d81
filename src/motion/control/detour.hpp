// In a turn, the straight way from one print to the next leads through the standing leg.
#pragma once

#include "control/momentum.hpp"
#include "control/tick.hpp"

namespace fieldwalk::control {

/// How a foot's way must change to keep its leg on its own side of the other, as a Glide's values.
struct Detour {
    vec3 middle{0}, end{0};  ///< of what is left of the way
};

/// `aimed` is how long each foot's offset has to go: 0 for one that is down.
Detour detourOf(const Body& body, const Tick& tick, const Momentum& momentum, int side, vec2 aimed);

}  // namespace fieldwalk::control
