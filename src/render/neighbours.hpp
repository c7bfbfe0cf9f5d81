#pragma once

#include "sculpt_list.hpp"
#include "uniforms.hpp"
#include "view_space.hpp"

namespace fieldwalk {

/// Fills `block.neighbours` from its cones and casters, so that the lighting looks at a few cones for each
/// pixel instead of all. Kin are only for mixing domes.
void findNeighbours(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, bool withKin,
                    gpu::FrameBlock& block);

/// Fills `block.packedCones` and `block.strips`, and what the neighbours and the figure say of them.
void packForLighting(int coneCount, gpu::FrameBlock& block);

}  // namespace fieldwalk
