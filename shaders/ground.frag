#include "ground.glsl"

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
