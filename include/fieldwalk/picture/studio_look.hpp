// The scene's lights and colours as the shaders take them.
#pragma once

#include "fieldwalk/render/shot.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// With its directions in world space.
gpu::Studio studioOf(const Scene& scene);

/// Linear colours under the scene's look.
vec3 albedoOf(const Scene& scene, const Coat& coat);
vec3 albedoOf(const Scene& scene, Swatch swatch);
vec3 steelAlbedoOf(const Scene& scene);

GroundColors groundColorsOf(const Scene& scene);

/// A pair of tiles is one step long, so the pattern repeats with the stride and grows smoothly with it.
FloorPattern floorPatternOf(const Actor& actor);

}  // namespace fieldwalk
