#pragma once

#include "fieldwalk/field/character.hpp"

namespace fieldwalk {

/// Lists the swinging parts of a dressed character, and finds their pivots.
void addSwingers(Character& character, std::span<const PartDesign> designs);

}  // namespace fieldwalk
