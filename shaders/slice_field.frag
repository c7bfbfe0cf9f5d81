// One part's distance, or one link's, in figure heights. Blending keeps the least.
#include "frame.glsl"
#include "shadow.glsl"

in vec3 onPlane;
#ifdef LINKS
flat in LinkPlace link;
#else
flat in Part own;
flat in Part parent;
#endif
out vec4 field;

void main() {
#ifdef LINKS
    float value = linkSDF(toLinkSpace(link, onPlane - link.center), link.le, link.r1, link.r2);
#else
    float value = smin(roundConeSDF(onPlane, own.cone), roundConeSDF(onPlane, parent.cone), own.k) +
                  lens.fringe * own.pixel;
#endif
    field = vec4(value / lens.height);
}
