// Joins one run of the simulation to another of the same moments without a seam: the first is steered
// toward the second, harder and harder and with every constraint on, and what gap remains is blended away.
// Springs bring parts back to one path, so only the chain needs steering.
#pragma once

#include "strands/simulation.hpp"

namespace fieldwalk::strands {

/// The guide's spring, `progress` of the way (0 to 1) through a handover.
inline double steeringRate(double progress) {
    constexpr double kFinalRate = 70;
    return kFinalRate * progress * progress;
}

/// Moves the first run's turns and points toward the second's, from three quarters of the way on.
inline void blendToward(Snapshot& own, const Snapshot& other, double progress) {
    const double share = glm::smoothstep(0.75, 1.0, progress);
    for (std::size_t i = 0; i < own.points.size(); i++)
        own.points[i] += share * (other.points[i] - own.points[i]);
    for (std::size_t i = 0; i < own.turns.size(); i++)
        own.turns[i] = blendTurns(own.turns[i], other.turns[i], float(share));
}

}  // namespace fieldwalk::strands
