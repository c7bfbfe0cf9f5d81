// The rectangle of the slice.
#include "frame.glsl"

uniform mat3 plane;  // view space: its half sides, then its middle
out vec3 onPlane;
out vec2 fromMiddle;

void main() {
    relay();
    fromMiddle = stripCorner(gl_VertexID);
    onPlane = plane * vec3(fromMiddle, 1.0);
    gl_Position = clipPosition(onPlane);
}
