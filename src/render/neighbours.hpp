#pragma once

#include "uniforms.hpp"

namespace fieldwalk {

/// Fills `block.neighbours` from its first `coneCount` parts and casters, so that the lighting looks at a
/// few cones for each pixel instead of all. Kin are only for mixing domes.
void findNeighbours(gpu::FrameBlock& block, int coneCount, bool withKin);

}  // namespace fieldwalk
