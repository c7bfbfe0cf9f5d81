// Turns extras into quads, each solid into the cheapest kind that is right to within a pixel. No OpenGL.
#pragma once

#include "extra_plan.hpp"
#include "frame_uniforms.hpp"

namespace fieldwalk {

/// Those that read the table of shapes are kept apart, since llvmpipe would make the rest pay for it.
template <typename Item>
struct ByCoat {
    std::vector<Item> plain, coated;

    void add(const Item& item, bool isCoated) { (isCoated ? coated : plain).push_back(item); }
    void clear() { plain.clear(), coated.clear(); }
};

struct MarchedExtra {
    SculptQuad quad;
    SculptShader* shader;
    bool isOfCrowd;
};

struct ExtraQuads {
    void clear();
    /// `number` tells the extra's pixels from its neighbours'.
    void add(const Sitting& sitting, const gpu::Lens& lens, const Extra& extra, ExtraPlan& plan, int number,
             SculptShaders& shaders);

    ByCoat<gpu::ExtraCone> cones;
    ByCoat<gpu::ExtraPair> pairs;
    ByCoat<gpu::Splat> splats;
    std::vector<MarchedExtra> sculpts;
    std::vector<gpu::ExtraFace> faces;
    std::vector<gpu::TableShape> shapes;
};

}  // namespace fieldwalk
