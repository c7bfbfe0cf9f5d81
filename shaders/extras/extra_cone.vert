// One quad for each cone of an extra that blends with nothing.
#include "cone_quad.glsl"
#include "extra_cone.glsl"
#include "lone_cone.glsl"

layout(std140) uniform Batch { ExtraCone batch[kConesInBatch]; };

void main() {
    relay();
    ExtraCone own = batch[QUAD];
    PosedCone cone = posed(own, 0.0, 0.0);
    passLoneCone(cone, own.finish.xyz, own.paints, own.solid);
    gl_Position = loneCorner(CORNER, cone.cone);
}
