#pragma once

#include "clip/take/take.hpp"

namespace fieldwalk {

/// Joins a take's end to its start, in pose and in speed, and drops its last frame. A path that curves is
/// straightened, and its travel is left to the floor.
void closeLoop(Take& take);

}  // namespace fieldwalk
