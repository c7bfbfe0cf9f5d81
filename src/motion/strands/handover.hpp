// Joins one run of the simulation to another of the same moments without a seam: the first is steered
// toward the second, harder and harder and with every constraint on, and what gap remains is blended away.
#pragma once

#include <algorithm>

#include "strands/chain/shape.hpp"
#include "strands/swing/pendulum.hpp"

namespace fieldwalk::strands {

/// The guide's spring, `progress` of the way (0 to 1) through a handover.
inline double steeringRate(double progress) {
    constexpr double kFinalRate = 70;
    return kFinalRate * progress * progress;
}

inline constexpr double kBlendStart = 0.75;  ///< the progress at which blending begins

/// The share of the second run in the result.
inline double blendShare(double progress) { return glm::smoothstep(kBlendStart, 1.0, progress); }

inline void blendToward(Points& points, const Points& other, double share) {
    for (std::size_t i = 0; i < points.size(); i++) points[i] += share * (other[i] - points[i]);
}

inline void blendToward(Turns& turns, const Turns& other, double share) {
    for (std::size_t i = 0; i < turns.size(); i++) turns[i] = blendTurns(turns[i], other[i], float(share));
}

}  // namespace fieldwalk::strands
