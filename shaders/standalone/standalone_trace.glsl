// ---- Tracing: the field is a minimum, so a ray marches only the parts that it passes, one at a time ----

const int kMostSteps = 64;
const float kTolerance = 0.05;  // pixels

struct Hit {
    float range;  // from the eye
    vec3 normal;
    vec3 paint;
    int material;
    float radius;  // of the limb or wire there
};

// Where the ray enters the cone grown by `growth`, from the eye. It is solved from beside the cone, for
// precision.
float rangeTo(RoundCone cone, vec3 ray, float growth) {
    float beside = dot(cone.start - kEye, ray);
    return max(beside + entryInto(cone, aimAt(cone, kEye + ray * beside, ray), growth), 0.0);
}

// From the centre of the cone's nearest ball to p.
vec3 offsetFrom(RoundCone cone, vec3 p) {
    vec3 offset = p - cone.start;
    float along = dot(offset, cone.axis);
    return offset - cone.axis * nearestSphere(cone, along, length(offset - cone.axis * along));
}

void tracePart(Part own, vec3 ray, float pixel, inout Hit hit) {
    // A blend adds nothing further than k from the cone.
    float t = rangeTo(own.cone, ray, own.k), a = 0.0, b = 0.0;
    if (t >= hit.range) return;
    Part parent = parts[own.parent];
    for (int i = ZERO; i < kMostSteps; i++) {
        a = roundConeSDF(kEye + ray * t, own.cone);
        b = roundConeSDF(kEye + ray * t, parent.cone);
        float gap = smin(a, b, own.k);
        if (t >= hit.range || a > own.k + pixel * t) return;
        if (gap < kTolerance * pixel * t) break;
        t += gap;
    }
    if (t == 0.0) return;  // the eye is inside it
    vec3 fromOwn = offsetFrom(own.cone, kEye + ray * t), fromParent = offsetFrom(parent.cone, kEye + ray * t);
    vec3 normal = mix(ballDome(fromOwn, length(fromOwn), ray, kBevel),
                      ballDome(fromParent, length(fromParent), ray, kBevel), sminWeight(a, b, own.k));
    hit = Hit(t, normalize(normal), b < a ? parent.paint : own.paint, b < a ? parent.material : own.material,
              length(b < a ? fromParent : fromOwn));
}

void traceLink(Place link, vec3 ray, float pixel, inout Hit hit) {
    vec3 toCentre = link.at - kEye;
    float beside = dot(toCentre, ray), size = kLinkLe + kLinkR1 + kLinkR2;
    float t = max(beside - size, 0.0), end = min(beside + size, hit.range);
    if (t >= end || distance(toCentre, ray * beside) > size) return;
    vec3 p = vec3(0.0);
    for (int i = ZERO; i < kMostSteps; i++) {
        p = (ray * t - toCentre) * link.axes;
        float gap = linkSDF(p, kLinkLe, kLinkR1, kLinkR2);
        if (gap < kTolerance * pixel * t) break;
        t += gap;
        if (t >= end) return;
    }
    vec2 fromBar = vec2(p.x, p.y - clamp(p.y, -kLinkLe, kLinkLe));
    vec3 fromWire = vec3(fromBar - normalize(fromBar) * kLinkR1, p.z);
    hit = Hit(t, link.axes * normalize(fromWire), kChainPaint, kSteel, kLinkR2);
}

// The nearest part or link, if there is one within `farthest`.
Hit trace(vec3 ray, float pixel, float farthest) {
    Hit hit = Hit(farthest, studio.up, kFloorColor, kSoft, 0.0);
    for (int i = ZERO; i < kPartCount; i++) tracePart(parts[i], ray, pixel, hit);
    for (int i = ZERO; i < kLinkCount; i++) traceLink(places[firstLink + i], ray, pixel, hit);
    return hit;
}
