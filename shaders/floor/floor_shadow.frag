// Adds the square of one shadow's ramp to red. The root of such a sum joins penumbras with no seam, and
// cannot pass full shadow where cones overlap.
#include "frame.glsl"
#include "shadow.glsl"

in vec3 onFloor;
#ifdef LINKS
flat in LinkPlace link;
#else
flat in Caster caster;
#endif
out vec4 sums;

void main() {
    float blur = scenery.shadowBlur * onFloor.z;
#ifdef LINKS
    float ramp = linkShadow(link, onFloor, studio.toLight, studio.softness, blur);
#else
    float ramp = clamp(coneShadow(caster, mat3(axes.toLight) * onFloor, studio.softness, blur), 0.0, 1.0);
#endif
    sums = vec4(ramp * ramp, 0.0, 0.0, 0.0);
}
