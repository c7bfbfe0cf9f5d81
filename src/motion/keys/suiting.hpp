#pragma once

#include "fieldwalk/motion/move_settings.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk::keys {

/// The name of the keys that `attack` takes for this figure.
std::string_view attackFor(const Physique& physique);

/// Built-in keys, which are for a right-handed figure with empty hands, as this one would play them.
KeyedMoveSettings suited(KeyedMoveSettings move, const Physique& physique);

}  // namespace fieldwalk::keys
