// Turns extras into quads, each solid into the cheapest kind that is right to within a pixel. No OpenGL.
#pragma once

#include "extra_plan.hpp"
#include "frame/frame_uniforms.hpp"

namespace fieldwalk {

/// Those that read the table of shapes are kept apart, since llvmpipe would make the rest pay for it.
template <typename Item>
struct ByCoat {
    std::vector<Item> plain, coated;

    void add(const Item& item, bool isCoated) { (isCoated ? coated : plain).push_back(item); }
    void clear() { plain.clear(), coated.clear(); }
};

/// An extra that matters to the picture.
struct SeenExtra {
    const Extra* extra;
    ExtraPlan* plan;
    int slot;  ///< tells its pixels from its neighbours'
    Bounds box;
    float range = 0;      ///< from the eye
    bool shades = false;  ///< what is in the picture
    bool isSeen = false;  ///< itself
    Tile area;
    int firstRow = 0;  ///< of its plan's `touches`, in the table of shapes
};

/// A solid that is near enough to be marched.
struct NearSolid {
    const SeenExtra* of;
    int solid, parent;
};

struct ExtraQuads {
    void clear();
    /// Writes only the extra's own rows of the table.
    void add(const Shot& shot, const gpu::Lens& lens, const SeenExtra& seen,
             std::span<gpu::TableShape> table);

    ByCoat<gpu::ExtraCone> cones;
    ByCoat<gpu::ExtraPair> pairs;
    ByCoat<gpu::Splat> splats;
    std::vector<NearSolid> nearSolids;
    std::vector<gpu::ExtraFace> faces;
};

}  // namespace fieldwalk
