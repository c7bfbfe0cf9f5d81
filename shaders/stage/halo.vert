// A square that faces the eye, a little in front of one lamp.
#include "frame.glsl"
#include "halo_layout.glsl"

out vec2 offset;
flat out vec3 glow;

void main() {
    Halo halo = halos[QUAD];
    offset = stripCorner(CORNER);
    glow = halo.color;
    gl_Position = clipPosition(halo.center + vec3(offset * halo.radius, 0.0));
    // The depth buffer holds distances over `farthest`.
    float range = max(length(halo.center) - 0.6 * halo.radius, 0.0);
    gl_Position.z = (2.0 * min(range / lens.farthest, 0.99) - 1.0) * gl_Position.w;
}
