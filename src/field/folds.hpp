#pragma once

#include "fieldwalk/field/character.hpp"

namespace fieldwalk {

/// Gives each draped part of a dressed character its folds: solids of its cloth around the thighs and shins,
/// which blend with it. They lie inside it while the legs hang, and a leg that leaves it draws the cloth
/// along. A long one also gets its sweeps, and bends at the knees.
void addFolds(Character& character, std::span<const PartDesign> designs);

}  // namespace fieldwalk
