// One quad for each cone, sculpt or link, over the piece of the slice's map that it is near.
#include "frame.glsl"

out vec3 onPlane;  // view space
#ifdef LINKS
#include "link_layout.glsl"
flat out LinkPlace link;
#elif defined(DRESSED)
layout(std140) uniform Batch { Sculpt batch[kSculptsInBatch]; };
flat out Sculpt sculpt;
#else
#include "cone_pair.glsl"
#endif

// The disc, in metres on the plane, within kSliceReach of a ball.
vec3 discNear(vec3 center, float radius) {
    vec3 offset = center - slice.middle;
    float across = dot(offset, cross(slice.x, slice.y)), reach = radius + kSliceReach * lens.height;
    return vec3(dot(offset, slice.x), dot(offset, slice.y), sqrt(max(reach * reach - across * across, 0.0)));
}

void main() {
    relay();
#ifdef LINKS
    link = links[QUAD];
    vec3 disc = discNear(link.center, link.le + link.r1 + link.r2);
#elif defined(DRESSED)
    sculpt = batch[QUAD];
    vec3 middle = mat3(sculpt.x, sculpt.y, sculpt.z) * (0.5 * (sculpt.low + sculpt.high));
    // A flat ellipsoid's distance grows slowly, so any of the slice may be near.
    vec3 disc = discNear(sculpt.origin + middle * sculpt.scale, 2.0 * lens.height);
#else
    PosedCone own = cones[QUAD];
    passCones(own, cones[own.parent]);
    // A ball around the whole cone and its fillet.
    float radius =
        0.5 * own.cone.span + max(own.cone.radius, own.cone.radius - own.cone.slope * own.cone.span);
    vec3 disc = discNear(own.cone.start + 0.5 * own.cone.span * own.cone.axis, radius + own.k);
    if (own.layer < 0) disc = vec3(0.0);
#endif
    vec2 corner = disc.xy + disc.z * stripCorner(CORNER);
    onPlane = slice.middle + slice.x * corner.x + slice.y * corner.y;
    gl_Position = vec4(corner / vec2(slice.halfWidth, slice.halfHeight), 0.0, 1.0);
}
