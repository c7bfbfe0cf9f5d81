#include "fieldwalk/render/shot.hpp"

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

vec3 albedoOf(const Coat& coat, const Palette& palette, Look look) {
    // Clay is slip over terracotta: the colours show only as tints. Metal and lights are not made of it.
    constexpr vec3 kClayColor{0.56f, 0.30f, 0.19f};
    const bool isClay = look == Look::Clay && coat.tint.swatch != Swatch::Iron &&
                        coat.material != Material::Metal && coat.material != Material::Glow;
    return glm::mix(linearFromSrgb(palette[coat.tint]), kClayColor, isClay ? 0.78f : 0.0f);
}

}  // namespace fieldwalk
