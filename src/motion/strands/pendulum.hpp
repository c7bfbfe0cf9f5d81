// A swinging part as a strand: one rod from its pivot to its centre of oscillation.
#pragma once

#include "fieldwalk/field/character.hpp"
#include "strands/solver/strand.hpp"

namespace fieldwalk::strands {

/// By loose swinger. Their pins' axes are those of their joints at rest.
std::vector<Strand> makePendulums(const Character& character);

}  // namespace fieldwalk::strands
