// Makes the sculpts' shadow map from their surfaces, marched from the light.
#include "sculpt_shadow.glsl"

out uint word;

float levelOf(Surface s) { return s.range > 0.0 ? (sculptLight.eye - s.range) / sculptLight.texel : 0.0; }

void main() {
    Surface front = surfaceAt(ivec2(gl_FragCoord.xy));
    Surface beside = surfaceAt(
        clamp(ivec2(gl_FragCoord.xy) + stepOf(front.outward), ivec2(0), ivec2(sculptLight.size) - 1));
    word = packBlocker(Blocker(levelOf(front), front.inside,
                               beside.inside < 0.5 ? 0.0 : min(levelOf(beside), levelOf(front))));
}
