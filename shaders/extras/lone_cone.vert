// One quad for each cone of an extra that blends with nothing.
#include "cone_quad.glsl"
#include "extra_layout.glsl"

layout(std140) uniform Batch { ExtraCone batch[kConesInBatch]; };

flat out RoundCone cone;
flat out vec4 paintAndPixel;
flat out vec4 finish;
flat out ivec3 paintsAndSolid;

void main() {
    relay();
    ExtraCone own = batch[gl_InstanceID];
    RoundCone grown = makeRoundCone(own.a, own.b, own.ra, own.rb);
    cone = grown;
    paintAndPixel = vec4(sqrt(own.paint), own.pixel);
    finish = own.finish;
    paintsAndSolid = ivec3(own.paints, own.solid);
    grown.radius += 0.5 * lens.fringe * own.pixel;
    gl_Position = coneCorner(gl_VertexID, grown, grown, 0.0);
}
