// The backdrop and the floor that fades into it, as sRGB. The host has lit their colours already.
#include "chequer.glsl"
#include "frame.glsl"

vec3 backdropAt(vec2 pixel) {
    vec2 offset = pixel - scenery.backdropCenter;
    return scenery.backdropMiddle + scenery.backdropFall * dot(offset, offset);
}

vec3 groundAt(vec2 pixel) {
    float nearness = dot(scenery.horizon, vec3(pixel, 1.0));
    float away = 1.0 / max(nearness, 1e-6);
    vec2 position = vec2(dot(scenery.tileX, vec3(pixel, 1.0)), dot(scenery.tileZ, vec3(pixel, 1.0))) * away;
    vec2 perColumn = vec2(scenery.tileX.x, scenery.tileZ.x);
    vec2 perRow = vec2(scenery.tileX.y, scenery.tileZ.y) - position * scenery.horizon.y;
    vec2 wave = filteredSquare(position + vec2(scenery.scrollX, scenery.scrollZ),
                               (abs(perColumn) + abs(perRow)) * away);
    float pool = nearness > 1e-6 ? max(1.0 - dot(position, position) * scenery.overPoolSquared, 0.0) : 0.0;
    pool *= pool;
    return mix(backdropAt(pixel), scenery.floorColor + scenery.contrast * wave.x * wave.y, pool * pool);
}

out vec4 color;

void main() {
#if defined(BACKDROP_ONLY)
    vec3 seen = backdropAt(gl_FragCoord.xy);
#elif defined(FLAT_GROUND)
    // A band of stripes under the figure's feet.
    float below = scenery.groundLine - gl_FragCoord.y;
    float position = dot(scenery.tileZ, vec3(gl_FragCoord.xy, 1.0)) + scenery.scrollZ;
    float stripe = filteredSquare(vec2(position), vec2(abs(scenery.tileZ.x))).x;
    float fade = 1.0 / (1.0 + max(below, 0.0) * 12.0 / lens.pictureSize.y);
    vec3 band = scenery.floorColor * (0.72 + 0.25 * fade) + 2.5 * scenery.contrast * stripe * fade;
    vec3 seen = mix(backdropAt(gl_FragCoord.xy), band, clamp(below + 0.5, 0.0, 1.0));
#else
    vec3 seen = groundAt(gl_FragCoord.xy);
#endif
    color = vec4(seen + dither(gl_FragCoord.xy), 1.0);
}
