// The flat view draws the trunk, each limb and the ball as a 2D field of its own: one quad for each,
// over those behind it.
#include "frame.glsl"

flat out int layer;
flat out ivec2 members;  // the first and last of the layer
flat out float depth;    // of the layer's plane

void main() {
    relay();
    layer = QUAD;
    members = ivec2(CONES, -1);
    vec2 low = vec2(1e9), high = vec2(-1e9), depthSum = vec2(0.0);
    for (int i = 0; i < CONES; i++) {
        PosedCone part = cones[i];
        if (part.layer != layer) continue;
        members = ivec2(min(members.x, i), i);
        vec3 a = part.cone.start, b = a + part.cone.axis * part.cone.span;
        float margin =
            (part.cone.radius + max(-part.cone.slope * part.cone.span, 0.0) + part.k) / min(a.z, b.z);
        low = min(low, min(a.xy / a.z, b.xy / b.z) - margin);
        high = max(high, max(a.xy / a.z, b.xy / b.z) + margin);
        depthSum += vec2(a.z, 1.0);
    }
    depth = depthSum.x / max(depthSum.y, 1.0);
    vec2 corner = mix(low, high, 0.5 + 0.5 * stripCorner(CORNER));
    gl_Position = members.y < 0 ? vec4(2.0, 2.0, 2.0, 1.0) : clipPosition(vec3(corner, 1.0));
}
