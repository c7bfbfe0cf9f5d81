// One quad for each cone of an extra that blends with its parent, for cone.frag.
#include "cone_pair.glsl"
#include "cone_quad.glsl"
#include "extra_layout.glsl"

layout(std140) uniform Batch { ExtraPair batch[kPairsInBatch]; };

flat out int index;
flat out ivec4 paints;

PosedCone posed(ExtraCone cone, float k, float runsOn) {
    float growth = lens.fringe * cone.pixel;
    return PosedCone(makeRoundCone(cone.a, cone.b, cone.ra + growth, cone.rb + growth), sqrt(cone.paint), k,
                     cone.pixel, 0, cone.finish.w, 0, runsOn);
}

void main() {
    relay();
    ExtraPair pair = batch[gl_InstanceID];
    PosedCone own = posed(pair.own, pair.k, pair.runsOn), parent = posed(pair.parent, 0.0, 0.0);
    index = pair.own.solid;
    paints = ivec4(pair.own.paints, pair.parent.paints);
    passCones(own, parent);
    gl_Position = coneCorner(gl_VertexID, own.cone, parent.cone, own.k);
}
