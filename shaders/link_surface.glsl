// The surface of a link, where a ray has just hit it or gone a little way in.
#include "frame.glsl"
#include "dome.glsl"
#include "shadow.glsl"
#include "surface.glsl"

float pixelAt(LinkPlace link) { return lens.pixel * max(link.center.z, link.r2); }

float grownWire(LinkPlace link) { return link.r2 + lens.fringe * pixelAt(link); }

// The figure's shadow at a point. A link is small enough to take it from its two ends.
float figureShadow(vec3 view) {
    vec3 p = mat3(axes.toLight) * view;
    float shadow = 0.0;
    for (int i = 0; i < CONES; i++) shadow = max(shadow, coneShadow(casters[i], p, studio.softness, 0.03 * lens.height));
    return min(shadow, 1.0);
}

struct WireSample {
    vec3 offset;      // from the middle line of the wire
    float reach;      // the offset's length
    float rate;       // of the distance along the ray
    float curvature;  // its second derivative
};

// In the link's own space.
WireSample sampleWire(LinkPlace link, vec3 p, vec3 ray) {
    vec2 fromBar = vec2(p.x, p.y - clamp(p.y, -link.le, link.le));
    float radial = max(length(fromBar), 1e-9);
    vec2 outward = fromBar / radial;
    vec3 offset = vec3(outward * (radial - link.r1), p.z);
    float reach = max(length(offset), 1e-9);
    float rate = dot(offset, ray) / reach;
    float lengthwise = outward.x * ray.y - outward.y * ray.x;
    float bend = fromBar.y == 0.0 ? 0.0 : 1.0 - link.r1 / radial;
    return WireSample(offset, reach, rate, (1.0 - rate * rate - lengthwise * lengthwise * (1.0 - bend)) / reach);
}

// `p` is `range` along the ray, and both it and `localRay` are in the link's own space.
Surface linkSurface(LinkPlace link, vec3 p, vec3 localRay, float range, int steps, float shadow) {
    float wire = grownWire(link), pixel = pixelAt(link);
    WireSample at = sampleWire(link, p, localRay);
    float value = at.reach - wire;
    float inside = min(depthInside(value, at.rate, at.curvature), 2.0 * link.r2) / pixel;
    // Back to where the distance's parabola crosses zero.
    float root = sqrt(max(at.rate * at.rate - 2.0 * at.curvature * value, 0.0));
    float back = clamp(2.0 * value / max(root - at.rate, 1e-4), -wire, wire);
    at = sampleWire(link, p + localRay * back, localRay);
    vec3 normal = ballDome(at.offset, at.reach, localRay, 1.0);
    normal = mat3(link.x, link.y, cross(link.x, link.y)) * normal;
    // A wire is narrow enough to be all outline, so its outline is drawn thinner.
    return Surface(range + back, normal, lens.steelPaint, kSteel, kNoPart, inside + max(inside - 1.0, 0.0) * 2.0, pixel / wire, steps, 0.0, 1.0, shadow);
}
