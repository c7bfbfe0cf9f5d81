// One quad for each of the figure's cones.
#include "cone_pair.glsl"
#include "cone_quad.glsl"

flat out int index;

void main() {
    relay();
    index = gl_InstanceID;
    PosedCone own = cones[index], parent = cones[own.parent];
    passCones(own, parent);
    gl_Position = own.layer < 0 ? kNowhere : coneCorner(gl_VertexID, own.cone, parent.cone, own.k);
}
