// A rectangle around everything solid, at the back of the depth buffer. Drawn with the depth test
// reversed, it shades exactly the pixels that a march has hit.
#include "frame.glsl"

void main() {
    relay();
    gl_Position = vec4(mix(lens.subject.xy, lens.subject.zw, 0.5 + 0.5 * stripCorner(gl_VertexID)), 0.99, 1.0);
}
