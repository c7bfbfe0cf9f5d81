// The scene's lights and colours as the shaders take them.
#pragma once

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

namespace gpu {
#include "studio.glsl"
}

inline constexpr float kOutlineWidth = 0.0042f;  ///< of the toon look, in figure heights

/// With its directions in world space.
gpu::Studio studioOf(const Scene& scene);

/// The linear colour of a region, or of the chain, under the scene's look.
vec3 albedoOf(const Scene& scene, Swatch region);
vec3 hairAlbedoOf(const Scene& scene);
vec3 steelAlbedoOf(const Scene& scene);

/// How far the chin hangs below the skull, in its diameters, as `paintFace` takes it.
float jawOf(const Body& body);

inline constexpr float kFloorRadius =
    3.6f;  ///< in figure heights: where the floor has faded into the backdrop

/// The floor and backdrop, lit, as sRGB.
struct GroundColors {
    vec3 floor;
    vec3 backdropMiddle, backdropEdge;
    vec3 shade;  ///< the share of the floor's light that is left in full shadow, in linear light
};

GroundColors groundColorsOf(const Scene& scene);

/// The floor's chequer. A pair of tiles is one step long, so the pattern repeats with the stride and grows
/// smoothly with it.
struct FloorPattern {
    float period;    ///< metres
    float contrast;  ///< half the difference between tiles, in sRGB
};

FloorPattern floorPatternOf(const Actor& actor);

}  // namespace fieldwalk
