// Draws a shot's extras into the figure's surfaces, and maps their shade.
#pragma once

#include "extra_quads.hpp"
#include "extra_shade.hpp"
#include "gl/batches.hpp"

namespace fieldwalk {

class ExtraPass {
public:
    /// Adds the extras to uniforms that are otherwise packed, and widens their extents.
    void prepare(const Sitting& sitting, FrameUniforms& uniforms, SculptShaders& shaders);
    /// Drops what holds shaders that were written from another library.
    void forgetShaders() { plans_.forget(); }

    /// Whether any is in sight, or shades what is.
    bool any() const { return !seen_.empty(); }
    bool isAllVinyl() const { return isAllVinyl_; }
    /// Around those in sight.
    const Cover& cover() const { return cover_; }

    /// Leaves the map bound.
    void mapShade(Batches& batches, Programs& programs);
    /// These two draw into the bound framebuffer.
    void march(unsigned switches, SculptShaders& shaders, Batches& batches, Programs& programs);
    void paintFaces(Batches& batches, Programs& programs) const;

private:
    /// What one thread makes of a few extras.
    struct Squad {
        ExtraQuads quads;
        ExtraShade::Casters casters;
        Cover shadows;
    };
    struct MarchedSolid {
        SculptQuad quad;
        SculptShader* shader;
        bool isOfCrowd;
    };

    void findSeen(const Sitting& sitting, const gpu::Lens& lens);
    void widenExtents(const Shot& shot, FrameUniforms& uniforms);
    void addNearSolids(const Shot& shot, const gpu::Lens& lens, SculptShaders& shaders);

    ExtraPlans plans_;
    ExtraShade shade_;
    std::vector<SeenExtra> seen_;  ///< nearest first
    std::vector<Squad> squads_;
    std::vector<MarchedSolid> marched_;
    std::vector<gpu::TableShape> shapes_;
    Cover cover_;
    bool isAllVinyl_ = true;

    Texture shapeTable_{kFourFloats}, map_{kBytes, GL_LINEAR};
    Framebuffer mapTarget_{map_};
};

}  // namespace fieldwalk
