// The rectangle of the floor that holds every shadow.
#include "frame.glsl"

void main() {
    relay();
    vec2 corner = mix(scenery.shaded.xy, scenery.shaded.zw, 0.5 + 0.5 * stripCorner(gl_VertexID));
    gl_Position = floorClipPosition(corner);
}
