#pragma once

#include "sculpts/sculpt_list.hpp"
#include "uniforms.hpp"
#include "view_space.hpp"

namespace fieldwalk {

/// As neighbour_layout.glsl describes it.
struct NeighbourTable {
    std::array<glm::ivec4, gpu::kConeSlots> casters;
    std::array<std::array<gpu::Column, gpu::kColumnsInSide>, gpu::kColumnsInSide> columns;
    std::array<gpu::Neighbours, gpu::kSolidSlots> solids;
};

/// Fills the table from the block's cones and casters, so that the lighting looks at a few cones for each
/// pixel instead of all, and puts its scale in the block. Kin are only for mixing domes.
void findNeighbours(const Shot& shot, const SculptList& sculpts, const ViewSpace& view, bool withKin,
                    gpu::FrameBlock& block, NeighbourTable& table);

}  // namespace fieldwalk
