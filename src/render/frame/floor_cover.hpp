// Adds the pixels where the floor is darkened to a cover.
#pragma once

#include "cover.hpp"
#include "screen_bounds.hpp"

namespace fieldwalk {

class FloorCover {
public:
    FloorCover(const gpu::FrameBlock& block, Cover& cover);

    /// Of a caster in light space, with its penumbra.
    void addShadow(const gpu::Caster& caster);
    /// The same for the occlusion under it.
    void addContact(const gpu::Caster& caster);
    /// Of a box in light space, whose shadow is blurred by `blur` more than its penumbra.
    void addShadow(vec3 center, const mat3& halfSides, float blur);

private:
    float heightOf(vec3 inLight) const { return glm::dot(plane_, vec4(inLight, 1)); }
    /// In view space.
    vec3 shadowOf(vec3 inLight) const { return toFloor_ * vec3(inLight.x, inLight.y, 1); }
    float penumbraAt(vec3 inLight, float radius) const;

    const gpu::FrameBlock& block_;
    Cover& cover_;
    vec4 plane_;    ///< the floor, in light space
    mat3 toFloor_;  ///< from light space's x, y and 1
};

}  // namespace fieldwalk
