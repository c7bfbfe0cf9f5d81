// One triangle over the whole tile; the quad's second is left with no area. It lies at the back of the
// depth buffer, so with the depth test reversed it shades exactly the pixels that a march has hit.
#include "frame.glsl"
#include "screen.glsl"

void main() {
    relay();
    gl_Position = vec4(stripCorner(min(CORNER, 2)) * 2.0 + 1.0, 0.99, 1.0);
#ifdef SOFTWARE
    PIXEL = (0.5 * gl_Position.xy + 0.5) * lens.tileSize;
#endif
}
