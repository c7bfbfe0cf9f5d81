// The map of the shadow that sculpts cast. A texel holds the level, toward the light, of the surface that the
// light meets, how much of the texel that covers, and the level of what shows beside it. Nothing is level 0.
#include "surface.glsl"

uniform usampler2D sculptShadows;

// Levels are in texels.
struct Blocker {
    float front;
    float coverage;
    float behind;
};

uint packBlocker(Blocker s) {
    return toBits(s.front / sculptLight.depth, 0, 13) | toBits(s.behind / sculptLight.depth, 13, 13) |
           toBits(s.coverage, 26, 6);
}

Blocker blockerAt(ivec2 texel) {
    uint word = wordsIn(sculptShadows, min(vec2(texel) + 0.5, sculptLight.size - 0.5)).r;
    return Blocker(fromBits(word, 0, 13) * sculptLight.depth, fromBits(word, 26, 6),
                   fromBits(word, 13, 13) * sculptLight.depth);
}

// The share of the light that they hide from a point, as a ramp to be eased. Both are in light space.
float sculptShadow(vec3 p, vec3 normal) {
    vec3 at = (p - sculptLight.corner) / sculptLight.texel + 0.8 * normal;
    vec2 middle = floor(at.xy), off = at.xy - middle - 0.5;
    // A quadratic B-spline.
    vec2 weights[3] =
        vec2[](0.5 * (0.5 - off) * (0.5 - off), 0.75 - off * off, 0.5 * (0.5 + off) * (0.5 + off));
    vec2 slope = -normal.xy / max(normal.z, 0.25);
    // Light wraps a little past the terminator, so there a surface's own shadow comes on slowly.
    float sharpness = 1.0 / (2.0 + 14.0 * clamp(0.25 - normal.z, 0.0, 0.5));
    float shadow = 0.0;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            Blocker s = blockerAt(ivec2(middle) + ivec2(x - 1, y - 1));
            float level = max(at.z, 0.0) + max(dot(slope, vec2(x - 1, y - 1) - off), 0.0);
            vec2 hidden = clamp((vec2(s.behind, s.front) - level) * sharpness, 0.0, 1.0);
            shadow += weights[x].x * weights[y].y * mix(hidden.x, hidden.y, s.coverage);
        }
    }
    return shadow;
}
