// The surface of a cone blended with its parent, where a ray has hit it.
#include "frame.glsl"
#include "cone_ray.glsl"
#include "dome.glsl"
#include "surface.glsl"

// A ray that has reached t, with what each cone's distance is there.
struct PairHit {
    vec3 origin;
    vec3 direction;
    float t;
    ConeRay ownRay;
    ConeRay parentRay;
    ConeSample own;
    ConeSample parent;
};

vec3 gradientByTaps(PosedCone own, PosedCone parent, vec3 p) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 tap = vec3(stripCorner(i), i == 0 || i == 3 ? 1.0 : -1.0);
        vec3 q = p + tap * 1e-3 * lens.height;
        sum += tap * smin(roundConeSDF(q, own.cone), roundConeSDF(q, parent.cone), own.k);
    }
    return normalize(sum);
}

Surface coneSurface(int index, PosedCone own, PosedCone parent, PairHit hit, int steps) {
    vec3 ray = hit.direction, p = hit.origin + ray * hit.t;
    ConeSample a = hit.own, b = hit.parent;
    float weight = own.k > 0.0 ? sminWeight(a.value, b.value, own.k) : 0.0;
    // From the centre of each cone's nearest ball, which in a fillet is grown to reach the hit.
    vec3 fromOwn = (p - own.cone.start - own.cone.axis * a.h) * (1.0 / a.reach);
    vec3 fromParent = (p - parent.cone.start - parent.cone.axis * b.h) * (1.0 / b.reach);
    vec3 gapGradient = fromOwn - fromParent;

    // Where a limb runs on through a joint, the two caps inside it would shade as bands, so each flank is
    // carried past its end instead.
    fromOwn -= own.cone.axis * (own.runsOn * min(dot(fromOwn, own.cone.axis) - own.cone.slope, 0.0));
    fromParent -=
        parent.cone.axis * (own.runsOn * max(dot(fromParent, parent.cone.axis) - parent.cone.slope, 0.0));
    vec3 balls = mix(fromOwn, fromParent, mix(weight, weight * weight * (3.0 - 2.0 * weight), own.runsOn));
    float mixedLength = length(balls), growth = lens.fringe * own.pixel;
    vec3 normal = balls * (1.0 / mixedLength);
#ifdef GRADIENT_NORMALS
    normal = gradientByTaps(own, parent, p);
#endif
    // The same ray meets the surface as it was before the fringe more obliquely.
    float facing = -dot(normal, ray);
    normal += ray * (facing - sqrt(max(facing * facing - 2.0 * growth / mix(a.reach, b.reach, weight), 0.0)));

    float rate = mix(a.rate, b.rate, weight);
    float hollow = abs(a.value - b.value) < own.k ? (a.rate - b.rate) * (a.rate - b.rate) * 0.5 / own.k : 0.0;
    float curvature =
        mix(curvatureAt(own.cone, hit.ownRay, a), curvatureAt(parent.cone, hit.parentRay, b), weight) -
        hollow;
    float value = smin(a.value, b.value, own.k);

    // The parabola is unsteady where a limb points along the ray. The cones' own outlines bound it.
    float ownMiss = closestApproach(own.cone, hit.ownRay),
          parentMiss = closestApproach(parent.cone, hit.parentRay);
    float inside = clamp(depthInside(value, rate, curvature), weight > 0.5 ? -parentMiss : -ownMiss,
                         -smin(ownMiss, parentMiss, own.k));

    // Paint changes where the two distances are equal, over the width of one pixel. It is read off the
    // surface as it was before the fringe, a little further along the ray. Where the two coincide, it is
    // the cone's own.
    float perPixel = own.pixel / max(-rate, 0.3), gapRate = a.rate - b.rate;
    float gap = a.value - b.value + gapRate * lens.fringe * perPixel - kTie * lens.height;
    float gapPerPixel = length(gapGradient * own.pixel + normal * gapRate * perPixel);
    // A sharp join is a crease, which is smoothed with the rest of the shading.
    gapPerPixel = own.k == 0.0 && dot(gapGradient, gapGradient) > 0.02 ? 0.0 : gapPerPixel;
    float parentShare = clamp(0.5 + gap / (gapPerPixel + 1e-9), 0.0, 1.0);

    float range = dot(p, ray) + descentBy(value + growth, rate, curvature);
#ifdef DRESSED
    range += givingWay(growth, inside / own.pixel);
#endif
    return Surface(range, normalize(normal),
                   sqrt(mix(own.paint * own.paint, parent.paint * parent.paint, parentShare)), vec3(0.0),
                   mix(own.face, parent.face, parentShare), index, inside / own.pixel,
                   outwardEighth(normal, ray), steps, weight, mixedLength);
}
