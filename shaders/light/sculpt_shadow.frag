// Makes the sculpts' shadow map from their surfaces, marched from the light.
#include "sculpt_shadow.glsl"

out uint word;

float levelOf(Surface s) { return s.range > 0.0 ? (sculptLight.eye - s.range) / sculptLight.texel : 0.0; }

void main() {
    Surface front = surfaceAt(gl_FragCoord.xy);
    Surface beside = surfaceAt(min(gl_FragCoord.xy + vec2(stepOf(front.outward)), sculptLight.size - 0.5));
    word = packBlocker(Blocker(levelOf(front), front.inside,
                               beside.inside < 0.5 ? 0.0 : min(levelOf(beside), levelOf(front))));
}
