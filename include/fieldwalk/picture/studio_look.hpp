// The scene's lights and colours as the shaders take them.
#pragma once

#include "fieldwalk/render/shot.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// With its directions in world space. A stage's scenery gives the colours in place of the studio's.
gpu::Lights studioOf(const Scene& scene, const SceneryDesign* scenery = nullptr);

/// Linear colours under the scene's look.
vec3 albedoOf(const Scene& scene, const Coat& coat);
vec3 albedoOf(const Scene& scene, Swatch swatch);
vec3 steelAlbedoOf(const Scene& scene);

GroundColors groundColorsOf(const Scene& scene, const SceneryDesign* scenery = nullptr);

/// Reuses the storage of `shown`.
void showStage(const SceneryDesign& scenery, const StageMoment& moment, ShownStage& shown);

/// A pair of tiles is one step long, so the pattern repeats with the stride and grows smoothly with it.
FloorPattern floorPatternOf(const Actor& actor);

}  // namespace fieldwalk
