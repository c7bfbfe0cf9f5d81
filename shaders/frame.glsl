// The uniforms of every pass. The host defines the lists' lengths, and CONES: how many cones are in use.
#include "sdf.glsl"
#include "studio.glsl"
#include "frame_layout.glsl"

layout(std140) uniform FrameBlock {
    Lens lens;
    Studio studio;
    Figure figure;
    Ground ground;
    Caster casters[MOST_CONES];
    Part parts[MOST_CONES];
};

layout(std140) uniform LinkBlock { LinkPlace links[MOST_LINKS]; };

// Runs STEP(i) for every cone, written out: a software renderer reads a uniform at a constant index with one
// load, and at a loop's index with one for each pixel.
#define IF_CONE(STEP, i) if (i < CONES) { STEP(i); }
#define FOUR_CONES(STEP, i) IF_CONE(STEP, i) IF_CONE(STEP, i + 1) IF_CONE(STEP, i + 2) IF_CONE(STEP, i + 3)
#define SIXTEEN_CONES(STEP, i) FOUR_CONES(STEP, i) FOUR_CONES(STEP, i + 4) FOUR_CONES(STEP, i + 8) FOUR_CONES(STEP, i + 12)
#define EACH_CONE(STEP) SIXTEEN_CONES(STEP, 0) SIXTEEN_CONES(STEP, 16) SIXTEEN_CONES(STEP, 32)

// The ray through a point of the tile, with z = 1.
vec3 rayThrough(vec2 pixel) { return vec3(lens.cornerRay + pixel * lens.pixel, 1.0); }

vec4 clipPosition(vec3 view) {
    float near = 1e-3 * lens.height;
    return vec4((view.xy - lens.cornerRay * view.z) * 2.0 / (lens.pixel * lens.tileSize) - view.z, view.z - 2.0 * near, view.z);
}

float heightAboveFloor(vec3 view) { return dot(lens.floorPlane, vec4(view, 1.0)); }

vec3 toLinkSpace(LinkPlace link, vec3 direction) {
    return vec3(dot(direction, link.x), dot(direction, link.y), dot(direction, cross(link.x, link.y)));
}

// Noise of one 8-bit step, which hides banding.
float dither(vec2 pixel) { return (fract(dot(pixel + lens.tileOrigin, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }

// Corner `vertex` of a triangle strip over the square from -1 to 1.
vec2 stripCorner(int vertex) { return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0; }
