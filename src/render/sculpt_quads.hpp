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

SculptQuad quadOf(const Field& field, const SculptPair& entry, const ViewSpace& view, const gpu::Lens& lens);

}  // namespace fieldwalk
