// Fits the map of the extras' shade to the floor that they darken, and lists what casts it. No OpenGL.
#pragma once

#include "extra_quads.hpp"

namespace fieldwalk {

class ExtraShade {
public:
    using Casters = std::vector<gpu::ExtraCaster>;

    /// The map is seen in perspective from behind the eye, so that its texels are finest where the picture's
    /// pixels are.
    void fit(const Shot& shot, std::span<const SeenExtra> extras, gpu::FrameBlock& block);
    void add(const SeenExtra& seen, Casters& casters) const;
    /// The scene's own, by the casters of its cones.
    void addFigure(const gpu::FrameBlock& block, int coneCount, Casters& casters) const;

    ivec2 size() const { return size_; }

private:
    /// The longer side of a texel, across the light, under a point in view space.
    float texelAt(vec3 view) const;

    ivec2 size_{0};
    vec4 depthRow_{0};
    vec2 texelGrowth_{0};  ///< across, for each metre of the map's depth, and along, for each square metre
    Transform toLight_;    ///< from the world
    ViewSpace view_{vec3(0), mat3(1)};
    vec4 floorPlane_{0};  ///< in light space
    float height_ = 1;
};

}  // namespace fieldwalk
