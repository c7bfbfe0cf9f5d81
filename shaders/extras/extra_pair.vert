// As cone.vert, for each cone of an extra that blends with its parent.
#include "cone_quad.glsl"
#include "extra_cone.glsl"
#ifdef TIPS
#include "lone_cone.glsl"
#else
#include "cone_pair.glsl"
flat out int index;
flat out ivec4 paints;
#endif

layout(std140) uniform Batch { ExtraPair batch[kPairsInBatch]; };

void main() {
    relay();
    ExtraPair pair = batch[QUAD];
    PosedCone own = posed(pair.own, pair.k, pair.runsOn), parent = posed(pair.parent, 0.0, 0.0);
#ifdef TIPS
    passLoneCone(own, vec3(0.0), pair.own.paints, pair.own.solid);
#else
    index = pair.own.solid;
    paints = ivec4(pair.own.paints, pair.parent.paints);
    passCones(own, parent);
#endif
    gl_Position = coneCorner(CORNER, own.cone, parent.cone, own.k);
}
