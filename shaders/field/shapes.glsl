// The kinds of shape that parts are made of, and the ops that fold them into a solid. C++ compiles this file
// too, under the rules of sdf.glsl.
#include "sdf.glsl"

// A distance at one point. Code that wants only the value leaves the rest to be optimised away.
struct Gauge {
    float value;
    vec3 gradient;  // never longer than 1
    float sag;      // at t from here the distance is at most sag * t * t below its tangent plane
};

SHARED Gauge makeGauge(float value, vec3 gradient, float sag) {
    Gauge gauge;
    gauge.value = value;
    gauge.gradient = gradient;
    gauge.sag = sag;
    return gauge;
}

SHARED Gauge turned(Gauge gauge, mat3 axes) {
    return makeGauge(gauge.value, axes * gauge.gradient, gauge.sag);
}

// Each kind takes a point in its own axes, and its size with the radius of its edges in w.

// Not exact, but it never overestimates.
SHARED Gauge ellipsoidShape(vec3 p, vec4 size) {
    float least = min(size.x, min(size.y, size.z));
    vec3 perRadius = 1.0f / vec3(size), q = p * perRadius;
    float reach = sqrt(dot(q, q) + 1e-20f);
    return makeGauge((reach - 1.0f) * least, q * (perRadius * least) * (1.0f / reach), 0.0f);
}

SHARED Gauge boxShape(vec3 p, vec4 size) {
    vec3 q = abs(p) - (vec3(size) - size.w);
    float top = max(q.x, max(q.y, q.z));
    vec3 outward = top > 1e-9f ? max(q, 0.0f) : step(top, q);
    float reach = length(outward);
    return makeGauge((top > 1e-9f ? reach : top) - size.w, sign(p) * outward * (1.0f / reach), 0.0f);
}

SHARED Gauge coneShape(vec3 p, vec4 size) {
    RoundCone cone = makeRoundCone(vec3(0.0f, -size.y, 0.0f), vec3(0.0f, size.y, 0.0f), size.x, size.z);
    float h = nearestSphere(cone, p.y - cone.start.y, length(vec2(p.x, p.z)));
    vec3 outward = vec3(p.x, p.y - cone.start.y - h, p.z);
    float reach = sqrt(dot(outward, outward) + 1e-20f);
    return makeGauge(reach - cone.radius + h * cone.slope, outward * (1.0f / reach), 0.0f);
}

// Worked out on its profile, where x is the distance from the axis.
SHARED Gauge cylinderShape(vec3 p, vec4 size) {
    vec3 core = vec3(size) - size.w;
    vec2 q = vec2(sqrt(p.x * p.x + p.z * p.z + 1e-20f), p.y);
    vec2 flank = vec2(core.z - core.x, 2.0f * core.y + 1e-9f), fromRim = q - vec2(core.x, -core.y);
    vec2 flankNormal = normalize(vec2(flank.y, -flank.x));
    float toCap = abs(q.y) - core.y, toFlank = dot(fromRim, flankNormal);
    float along = dot(fromRim, flank) * (1.0f / dot(flank, flank));
    vec2 offset = fromRim - flank * clamp(along, 0.0f, 1.0f);
    float reach = sqrt(dot(offset, offset) + 1e-20f);
    bool onCap = toCap > 0.0f ? q.x <= (q.y < 0.0f ? core.x : core.z) : toCap > toFlank && toFlank <= 0.0f;
    bool onRim = max(toCap, toFlank) > 0.0f && abs(along - 0.5f) > 0.5f;
    vec2 normal = onCap ? vec2(0.0f, sign(q.y)) : onRim ? offset * (1.0f / reach) : flankNormal;
    float outward = normal.x / q.x;
    return makeGauge((onCap   ? toCap
                      : onRim ? reach
                              : toFlank) -
                         size.w,
                     vec3(p.x * outward, normal.y, p.z * outward), 0.0f);
}

SHARED Gauge linkShape(vec3 p, vec4 size) {
    vec2 fromBar = vec2(p.x, p.y - clamp(p.y, -size.y, size.y));
    float radial = sqrt(dot(fromBar, fromBar) + 1e-20f);
    vec3 outward = vec3(fromBar * (1.0f - size.x / radial), p.z);
    float value = linkSDF(p, size.y, size.x, size.z);
    return makeGauge(value, outward * (1.0f / max(value + size.z, 1e-10f)),
                     radial < size.x ? 0.5f / radial : 0.0f);
}

// As in ShapeKind and ShapeOp.
const int kEllipsoid = 0, kBox = 1, kCone = 2, kCylinder = 3, kLink = 4;
const int kAdd = 0, kCarve = 1, kClip = 2, kPaint = 3;

SHARED Gauge anyShape(int kind, vec3 p, vec4 size) {
    if (kind == kEllipsoid) return ellipsoidShape(p, size);
    if (kind == kBox) return boxShape(p, size);
    if (kind == kCone) return coneShape(p, size);
    if (kind == kCylinder) return cylinderShape(p, size);
    return linkShape(p, size);
}

// A solid's distance after the op. Carving and clipping are smooth maxima: smooth minima of the negatives.
SHARED float foldValue(int op, float solid, float shape, float k) {
    if (op == kPaint) return solid;
    return op == kAdd ? smin(solid, shape, k) : -smin(-solid, op == kClip ? -shape : shape, k);
}

// Positive where the shape, and not the solid so far, makes the surface or paints it. It is linear, so it
// serves gradients too.
SHARED float leadOf(int op, float solid, float shape) {
    return (op == kAdd ? solid : op == kPaint ? 0.0f : -solid) - (op == kClip ? -shape : shape);
}

SHARED Gauge foldGauge(int op, Gauge solid, Gauge shape, float k) {
    if (op == kPaint) return solid;
    float weight = sminWeight(leadOf(op, solid.value, shape.value), 0.0f, k);
    return makeGauge(foldValue(op, solid.value, shape.value, k),
                     mix(solid.gradient, op == kCarve ? -shape.gradient : shape.gradient, weight), 1e9f);
}

// The shape's share of the colour. It fades in over its blend, or over `blur` where that is wider.
SHARED float coatShare(float lead, float k, float blur) {
    float share = clamp(0.5f + lead / max(2.0f * k, blur + 1e-12f), 0.0f, 1.0f);
    return 2.0f * k > blur ? share * share * (3.0f - 2.0f * share) : share;
}
