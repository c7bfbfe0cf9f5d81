#pragma once

#include <string_view>

#include "fieldwalk/motion/move_settings.hpp"

namespace fieldwalk {

/// The file of this name in assets/moves, read on first use and kept; null where there is none.
const KeyedMoveSettings* builtInKeys(std::string_view name);

}  // namespace fieldwalk
