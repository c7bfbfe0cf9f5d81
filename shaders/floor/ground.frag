// The backdrop and the floor that fades into it, as sRGB. The host has lit their colours already.
#include "chequer.glsl"
#include "frame.glsl"
#include "screen.glsl"

vec3 backdropAt(vec2 pixel) {
    vec2 offset = pixel - scenery.backdropCenter;
    return scenery.backdropMiddle + scenery.backdropFall * dot(offset, offset);
}

vec3 groundAt(vec2 pixel) {
    // The horizon is level.
    float nearness = max(scenery.horizon.y * pixel.y + scenery.horizon.z, 1e-6);
    vec2 perColumn = vec2(scenery.tileX.x, scenery.tileZ.x), perRow = vec2(scenery.tileX.y, scenery.tileZ.y);
    vec2 scaled = perColumn * pixel.x + (perRow * pixel.y + vec2(scenery.tileX.z, scenery.tileZ.z));
    vec2 position = scaled * (1.0 / nearness);
    vec2 pixels = nearness * nearness /
                  (abs(perColumn) * nearness + abs(perRow * nearness - scaled * scenery.horizon.y) + 1e-30);
    vec2 wave = filteredSquare(position + vec2(scenery.scrollX, scenery.scrollZ), pixels);
    float pool = nearness > 1e-6 ? max(1.0 - dot(position, position) * scenery.overPoolSquared, 0.0) : 0.0;
    pool *= pool;
    return mix(backdropAt(pixel), scenery.floorColor + scenery.contrast * wave.x * wave.y, pool * pool);
}

out vec4 color;

void main() {
#if defined(BACKDROP_ONLY)
    vec3 seen = backdropAt(PIXEL);
#elif defined(FLAT_GROUND)
    // A band of stripes under the figure's feet.
    float below = scenery.groundLine - PIXEL.y;
    float position = dot(scenery.tileZ, vec3(PIXEL, 1.0)) + scenery.scrollZ;
    float stripe = filteredSquare(vec2(position), vec2(1.0 / (abs(scenery.tileZ.x) + 1e-9))).x;
    float fade = 1.0 / (1.0 + max(below, 0.0) * 12.0 / lens.pictureSize.y);
    vec3 band = scenery.floorColor * (0.72 + 0.25 * fade) + 2.5 * scenery.contrast * stripe * fade;
    vec3 seen = mix(backdropAt(PIXEL), band, clamp(below + 0.5, 0.0, 1.0));
#else
    vec3 seen = groundAt(PIXEL);
#endif
    color = vec4(seen + dither(PIXEL), 1.0);
}
