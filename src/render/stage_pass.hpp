// A stage's uniforms, the map of its lamps' light, and their halos.
#pragma once

#include "frame/frame_uniforms.hpp"
#include "gl/gl_objects.hpp"
#include "gl/programs.hpp"

namespace fieldwalk {

/// Those that a pass which lights pixels takes for this shot.
unsigned stageSwitchesOf(const Shot& shot);

inline Program programOf(Terrain terrain) { return Program(int(Program::Grass) + int(terrain)); }
inline Program programOf(Skyline skyline) { return Program(int(Program::Hills) + int(skyline)); }

class StagePass {
public:
    /// Adds the stage to uniforms that are otherwise packed, and binds the map. Does nothing in the studio.
    void prepare(const Sitting& sitting, FrameUniforms& uniforms);

    bool hasHalos() const { return haloCount_ > 0; }
    /// Over the picture, behind what is in the depth buffer.
    void drawHalos(Programs& programs) const;

private:
    void mapLamps(const ShownStage& stage, vec3 center, gpu::Air& air);

    UniformBuffer haloBuffer_{gpu::kHaloBinding};
    Texture map_{kBytes, GL_LINEAR}, fineMap_{{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT}, GL_LINEAR};
    std::vector<vec3> sums_;
    std::vector<Rgba> texels_;
    std::vector<std::uint64_t> fineTexels_;
    int haloCount_ = 0;
};

}  // namespace fieldwalk
