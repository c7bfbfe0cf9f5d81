// The rectangle of the slice.
#include "frame.glsl"

out vec2 fromMiddle;

void main() {
    relay();
    fromMiddle = stripCorner(CORNER);
    gl_Position = clipPosition(slice.middle + slice.x * slice.halfWidth * fromMiddle.x +
                               slice.y * slice.halfHeight * fromMiddle.y);
}
