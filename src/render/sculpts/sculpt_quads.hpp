// Fits a quad around a sculpt, as one camera sees it. No OpenGL.
#pragma once

#include "frame/uniforms.hpp"
#include "frame/view_space.hpp"
#include "sculpt_list.hpp"

namespace fieldwalk {

struct SculptQuad {
    gpu::Sculpt sculpt;
    float pixels;         ///< about how many of the tile's it covers; 0 where it is out of sight
    float shapesInPixel;  ///< about how many the general shader looks at

    /// The pixels of the tile around it.
    Tile area(const gpu::Lens& lens) const;
};

/// One of a field's solids, in view space; none for -1.
PlacedSolid inView(const Field& field, int solid, const ViewSpace& view);

/// `slot` is the solid's number in the shaders, and `firstShape` where `addRows` put it in the table.
SculptQuad quadOf(const Field& field, const Sculpt& sculpt, int slot, int firstShape, const ViewSpace& view,
                  const gpu::Lens& lens);

/// Cuts a sculpt's quad down to one for each of its islands that is in sight, where that saves time, and
/// otherwise keeps it whole. Either way `quad.pixels` becomes what `pieces` cover.
void cutQuad(const Field& field, const SculptEntry& entry, const ViewSpace& view, const gpu::Lens& lens,
             SculptQuad& quad, std::vector<gpu::Sculpt>& pieces);

}  // namespace fieldwalk
