// One quad over the head of each member of a crowd.
#include "extra_face.glsl"

flat out ivec2 indexAndSolid;

void main() {
    relay();
    ExtraFace own = batch[QUAD];
    indexAndSolid = ivec2(QUAD, own.solid);
#ifdef SOFTWARE
    relayedSkull = own.ball;
    relayedFace = own.face;
#endif
    vec2 corner = mix(own.area.xy, own.area.zw, 0.5 + 0.5 * stripCorner(CORNER));
    gl_Position = vec4(2.0 * corner / lens.tileSize - 1.0, 0.99, 1.0);
}
