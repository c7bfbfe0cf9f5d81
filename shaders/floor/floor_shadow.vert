// One quad on the floor for each cone's shadow, or each link's.
#include "shadow_quad.glsl"
#include "link_layout.glsl"

out vec3 onFloor;  // view space

#ifdef LINKS
flat out LinkPlace link;

void main() {
    relay();
    link = links[QUAD];
    vec3 a = mat3(axes.toLight) * (link.center - link.y * link.le),
         b = mat3(axes.toLight) * (link.center + link.y * link.le);
    onFloor =
        floorUnder(cornerAround(CORNER, shadowDisc(a, link.r1 + link.r2), shadowDisc(b, link.r1 + link.r2)));
    gl_Position = clipPosition(onFloor);
}
#else
flat out Caster caster;

void main() {
    relay();
    caster = casters[QUAD];
    vec3 a = shadowDisc(caster.start, caster.radius),
         b = shadowDisc(caster.start + caster.bone, caster.radius + caster.radiusChange);
    onFloor = floorUnder(cornerAround(CORNER, a, b));
    gl_Position = clipPosition(onFloor);
}
#endif
