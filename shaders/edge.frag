// Lays the lit figure over the floor with smooth edges. A pixel holds one surface, so what shows behind a
// partly covered pixel is taken from its neighbour just outside the outline.
#include "coverage.glsl"

uniform sampler2D lit;
out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 front = texelFetch(lit, pixel, 0);
    float coverage = coverageOf(front.a);
    vec4 back = texelFetch(lit, clamp(pixel + outwardOf(front.a), ivec2(0), textureSize(lit, 0) - 1), 0);
    float behind = (1.0 - coverage) * coverageOf(back.a);
    float opacity = coverage + behind;
    color = vec4((front.rgb * coverage + back.rgb * behind) / max(opacity, 1e-4), opacity);
}
