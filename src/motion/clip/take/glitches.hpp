#pragma once

#include "clip/take/take.hpp"

namespace fieldwalk {

/// Spreads any jump that no body could make, such as a swapped marker's, over the frames around it. The rest
/// is left exactly as it is.
void calmGlitches(Take& take);

}  // namespace fieldwalk
