// The surface of a link, where a ray has just hit it or gone a little way in.
#include "frame.glsl"
#include "dome.glsl"
#include "stage_light.glsl"
#include "sculpt_shadow.glsl"
#include "shadow.glsl"
#include "surface.glsl"

float pixelAt(LinkPlace link) { return lens.pixel * max(link.center.z, link.r2); }

float grownWire(LinkPlace link) { return link.r2 + lens.fringe * pixelAt(link); }

// The figure's shadow at a point. A link is small enough to take it from its two ends.
float figureShadow(vec3 view) {
    vec3 p = mat3(axes.toLight) * view;
    float shadow = 0.0;
    for (int i = 0; i < CONES; i++)
        shadow = max(shadow, coneShadow(casters[i], p, studio.softness, 0.03 * lens.height));
#ifdef DRESSED
    shadow = max(shadow, sculptShadow(p + vec3(0.0, 0.0, 0.02 * lens.height), vec3(0.0, 0.0, 1.0)));
#endif
    return min(shadow, 1.0);
}

struct WireSample {
    vec3 tangent;     // of the wire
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
    return WireSample(vec3(-outward.y, outward.x, 0.0), offset, reach, rate,
                      (1.0 - rate * rate - lengthwise * lengthwise * (1.0 - bend)) / reach);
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

    // The dome runs across the wire, from its top to the outline on either side.
    mat3 toView = mat3(link.x, link.y, cross(link.x, link.y));
    vec3 ray = toView * localRay, outward = toView * at.offset / at.reach;
    vec3 sideways = normalize(cross(ray, toView * at.tangent) + 1e-9);
    float across = dot(outward, sideways);
    vec3 top = normalize(outward - sideways * across - 1e-3 * ray);

    // A wire a few pixels wide mirrors much of the studio in each, so it is lit here, at two places in the
    // stretch that the pixel covers. They are in radii of the wire before it grew.
    vec2 covered = clamp((across * wire + vec2(-0.5, 0.5) * pixel) / link.r2, -1.0, 1.0);
    float turn = 0.25 * (covered.y - covered.x);
    Exposure exposure = Exposure(1.0 - eased(shadow), 1.0);
    vec3 shine = vec3(0.0);
    for (int i = 0; i < 2; i++) {
        vec3 normal = domeNormal(sideways * mix(covered.x, covered.y, 0.25 + 0.5 * float(i)), -top, 1.0);
        shine += 0.5 * sqrt(shadeMetal(studioLights(), lens.steel, normal, ray, turn, exposure));
    }
    vec3 normal = domeNormal(sideways * across, -top, 1.0);
    return Surface(range + back + descentBy(wire - link.r2, at.rate, at.curvature), normal,
                   shine / kBrightestSteel, vec3(0.0), 0.0, kLinkSolid, inside, outwardEighth(normal, ray),
                   steps, 0.0, 1.0);
}
