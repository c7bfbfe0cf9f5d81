// One quad for each rectangle of a cover. Like screen.vert's triangle, it lies at the back of the depth
// buffer.
#include "frame.glsl"

layout(std140) uniform Batch { ivec4 batch[kRectanglesInBatch]; };  // an origin and a size, in pixels

void main() {
    relay();
    vec4 area = vec4(batch[QUAD]);
    vec2 corner = area.xy + area.zw * (0.5 + 0.5 * stripCorner(CORNER));
#ifdef WORDS
    const float kDepth = 1.0;
#else
    const float kDepth = 0.99;
#endif
    gl_Position = vec4(2.0 * corner / lens.tileSize - 1.0, kDepth, 1.0);
}
