// Marches the figure's sculpts: by the general shader at first, and by one written for each once that pays.
#pragma once

#include "gl/batches.hpp"
#include "sculpt_shaders.hpp"
#include "shape_bins.hpp"

namespace fieldwalk {

class SculptPass {
public:
    SculptPass(SculptShaders& shaders, Batches& batches) : shaders_(shaders), batches_(batches) {}

    /// Call before a shot is drawn.
    void prepare(const Shot& shot);
    const SculptList& list() const { return list_; }
    /// Drops the shaders that were written from another library.
    void forgetShaders();

    /// Into the bound framebuffer. From the light, what has only a cone's form is left out.
    void march(const Field& field, const ViewSpace& view, const gpu::Lens& lens, bool fromLight,
               Programs& programs);
    void mapSlice(const Field& field, const ViewSpace& view, const gpu::Lens& lens, Programs& programs);

private:
    /// The shader for these shapes.
    struct Found {
        std::vector<Shape> own, parent;
        std::shared_ptr<SculptShader> shader;
    };

    void findShaders(const Field& field);

    SculptShaders& shaders_;
    Batches& batches_;
    SculptList list_;
    int shadersRevision_ = 0;
    std::vector<Found> found_;  ///< by entry
    ShapeBins bins_;
    std::vector<gpu::Sculpt> pieces_;
    Texture shapeTable_{kFourFloats}, binTable_{kFourWords};
};

}  // namespace fieldwalk
