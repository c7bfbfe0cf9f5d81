// Fits a quad around a sculpt, as one camera sees it. No OpenGL.
#pragma once

#include "sculpt_list.hpp"
#include "uniforms.hpp"
#include "view_space.hpp"

namespace fieldwalk {

struct SculptQuad {
    gpu::Sculpt sculpt;
    float pixels;  ///< about how many of the tile's it covers; 0 where it is out of sight
};

/// `slot` is the solid's number in the shaders, and `firstShape` where `addRows` put the cell in the table.
SculptQuad quadOf(const Field& field, const SculptCell& cell, int slot, int firstShape, const ViewSpace& view,
                  const gpu::Lens& lens);

}  // namespace fieldwalk
