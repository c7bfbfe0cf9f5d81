// One quad for each of the figure's cones, or with TIPS for each one's tip.
#include "cone_quad.glsl"
#ifdef TIPS
#include "lone_cone.glsl"
#else
#include "cone_pair.glsl"
flat out int index;
#endif

void main() {
    relay();
    PosedCone own = cones[QUAD], parent = cones[own.parent];
    bool isAlone = own.parent == QUAD;
    gl_Position = coneCorner(CORNER, own.cone, parent.cone, own.k);
#ifdef TIPS
    passLoneCone(own, vec3(0.0), ivec2(0), QUAD);
    if (isAlone) gl_Position = loneCorner(CORNER, own.cone);
#else
    index = QUAD;
    passCones(own, parent);
    if (isAlone) gl_Position = kNowhere;
#endif
    if (own.layer < 0) gl_Position = kNowhere;
}
