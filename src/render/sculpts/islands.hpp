// A sculpt whose shapes lie far apart, as buttons or spikes do, is marched in a small quad around each.
// No OpenGL.
#pragma once

#include <vector>

#include "sculpt.hpp"

namespace fieldwalk {

struct Island {
    Bounds box;                       ///< in the sculpt's own space
    std::vector<std::size_t> shapes;  ///< those that add to it
};

/// Between them they hold the sculpt. There are none where its one box does about as well.
std::vector<Island> islandsOf(const Field& field, const Sculpt& sculpt);

}  // namespace fieldwalk
