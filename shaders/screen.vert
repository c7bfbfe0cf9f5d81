// One triangle over the whole tile. The strip's second triangle is left with no area.
#include "frame.glsl"

void main() {
    relay();
    gl_Position = vec4(gl_VertexID == 3 ? vec2(-1.0, 3.0) : stripCorner(gl_VertexID) * 2.0 + 1.0, 0.0, 1.0);
}
