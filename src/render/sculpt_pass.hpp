// Marches sculpts: by the general shader at first, and by one written for each once that pays.
#pragma once

#include <map>
#include <optional>

#include "fieldwalk/render/renderer.hpp"
#include "gl_objects.hpp"
#include "sculpt_quads.hpp"

namespace fieldwalk {

class SculptPass {
public:
    /// Call before a shot is drawn.
    void prepare(const Shot& shot, Compiling compiling);
    const SculptList& list() const { return list_; }
    int compiled() const { return compiled_; }
    /// Drops the shaders that were written from another library.
    void forgetShaders();

    /// Into the bound framebuffer. From the light, what has only a cone's form is left out.
    void march(const Field& field, const ViewSpace& view, const gpu::Lens& lens, bool fromLight,
               Programs& programs);
    void mapSlice(const Field& field, const ViewSpace& view, const gpu::Lens& lens, Programs& programs);

private:
    struct Shader {
        std::optional<LinkedProgram> program;
        double rent = 0;  ///< pixels times shapes that the general shader has marched in its place
    };
    using Shaders = std::map<Insertion, Shader>;

    /// The shader for these shapes.
    struct Found {
        std::vector<Shape> own, parent;
        Shaders::iterator shader;
    };

    /// Sculpts that one call draws, from a place in `staged_`.
    struct Run {
        const LinkedProgram* program;  ///< null for the general one
        std::size_t first;
        int count;
    };

    void findShaders(const Field& field);
    const LinkedProgram* programFor(Shaders::iterator shader, const SculptQuad& quad,
                                    const Programs& programs);
    void stage(const gpu::Sculpt& sculpt, const LinkedProgram* program);
    void drawStaged(Program general, unsigned switches, Programs& programs);

    SculptList list_;
    int shadersRevision_ = 0;
    Shaders shaders_;
    std::vector<Found> found_;  ///< by entry
    Compiling compiling_ = Compiling::WhenItPays;
    int compiled_ = 0;

    std::vector<gpu::Sculpt> staged_;
    std::vector<Run> runs_;
    UniformBuffer buffer_{gpu::kSculptBinding};
    Texture shapeTable_{kFourFloats};
};

}  // namespace fieldwalk
