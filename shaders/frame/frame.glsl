// The uniforms of every pass. The host defines CONES, the stage, and SOFTWARE on llvmpipe.
#include "sdf.glsl"
#include "face.glsl"
#include "caster.glsl"
#include "studio.glsl"
#include "stage_layout.glsl"
#include "frame_layout.glsl"

#ifdef VERTEX_STAGE
#define PASSED flat out
#define QUAD (gl_VertexID >> 2)
#define CORNER (gl_VertexID & 3)
#else
#define PASSED flat in
#endif

// llvmpipe 22 fetches a fragment shader's uniforms pixel by pixel, but its flat inputs once for eight.
// There, each vertex shader calls relay() to hand the small structs on.
#ifdef SOFTWARE
PASSED Lens relayedLens;
PASSED mat3 relayedToWorld, relayedToLight;
PASSED Lights relayedStudio;
PASSED Figure relayedFigure;
PASSED Scenery relayedScenery;
PASSED Air relayedAir;
PASSED Land relayedLand;
PASSED Skull relayedSkull;
PASSED Face relayedFace;
PASSED SculptLight relayedSculptLight;
PASSED ShadeMap relayedShadeMap;
#endif

#if defined(SOFTWARE) && defined(VERTEX_STAGE)
void relay() {
    relayedLens = lens;
    relayedToWorld = mat3(axes.toWorld);
    relayedToLight = mat3(axes.toLight);
    relayedStudio = studio;
    relayedFigure = figure;
    relayedScenery = scenery;
    relayedAir = air;
    relayedLand = land;
    relayedSkull = skull;
    relayedFace = shownFace;
    relayedSculptLight = sculptLight;
    relayedShadeMap = shadeMap;
}
#elif defined(SOFTWARE)
Axes relayedAxes = Axes(mat4(relayedToWorld), mat4(relayedToLight));
#define lens relayedLens
#define axes relayedAxes
#define studio relayedStudio
#define figure relayedFigure
#define scenery relayedScenery
#define air relayedAir
#define land relayedLand
#define skull relayedSkull
#define shownFace relayedFace
#define sculptLight relayedSculptLight
// The lighting of a dressed figure on a stage has no inputs left for it.
#if !(defined(DRESSED) && defined(STAGED) && defined(CROWDED))
#define shadeMap relayedShadeMap
#endif
#else
void relay() {}
#endif

// llvmpipe pays for the round of a loop that stops at its top, so there loops also test at their foot.
// Elsewhere they must not: Chromium's software renderer then loses what a pixel fetched in its last round.
#ifdef SOFTWARE
const bool kTestsAtFoot = true;
#else
const bool kTestsAtFoot = false;
#endif

// With the look as a constant, so that the other looks' arithmetic is dropped.
Lights studioLights() {
    Lights lights = studio;
#ifdef TOON
    lights.toon = 1.0;
#else
    lights.toon = 0.0;
#endif
    return lights;
}

// The ray through a point of the tile, with z = 1.
vec3 rayThrough(vec2 pixel) { return vec3(lens.cornerRay + pixel * lens.pixel, 1.0); }

vec4 clipPosition(vec3 view) {
    float near = 1e-3 * lens.height;
    vec2 across = (view.xy - lens.cornerRay * view.z) * 2.0 / (lens.pixel * lens.tileSize) - view.z;
    return vec4(across, view.z - 2.0 * near, view.z);
}

// `onFloor` is along the world's X and Z, from the eye.
vec4 floorClipPosition(vec2 onFloor) {
    return clipPosition(vec3(onFloor.x, -lens.floorPlane.w, onFloor.y) * mat3(axes.toWorld));
}

float heightAboveFloor(vec3 view) { return dot(lens.floorPlane, vec4(view, 1.0)); }

// Noise of one 8-bit step, which hides banding.
float dither(vec2 pixel) {
    return (fract(dot(pixel + lens.tileOrigin, vec2(0.7548777, 0.5698403))) - 0.5) * (1.0 / 255.0);
}

// Corner `vertex` of the square from -1 to 1.
vec2 stripCorner(int vertex) { return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0; }
