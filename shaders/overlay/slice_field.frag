// One cone's, sculpt's or link's distance, in figure heights. Blending keeps the least.
#include "frame.glsl"
#include "shadow.glsl"

in vec3 onPlane;
#ifdef LINKS
flat in LinkPlace link;
#elif defined(DRESSED)
flat in Sculpt sculpt;
#include "sculpt_table.glsl"
#else
#include "cone_pair.glsl"
#endif
out vec4 field;

void main() {
#ifdef LINKS
    float value = linkSDF(toLinkSpace(link, onPlane - link.center), link.le, link.r1, link.r2);
#elif defined(DRESSED)
    findLists();
    vec3 p = (onPlane - sculpt.origin) * mat3(sculpt.x, sculpt.y, sculpt.z) / sculpt.scale;
    float value = probePair(Beam(p, vec3(0.0), vec2(0.0))).gauge.value * sculpt.scale;
#else
    PosedCone own = ownCone(), parent = parentCone();
    float value = smin(roundConeSDF(onPlane, own.cone), roundConeSDF(onPlane, parent.cone), own.k) +
                  lens.fringe * own.pixel;
#endif
    field = vec4(value / lens.height);
}
