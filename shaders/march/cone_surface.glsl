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

// How far along the axis a point lies from where it would if the ball that it is nearest were on the flank.
float pastBall(RoundCone cone, vec3 fromBall, float reach) {
    return dot(fromBall, cone.axis) - cone.slope * reach;
}

Surface coneSurface(int index, PosedCone own, PosedCone parent, PairHit hit, int steps) {
    vec3 ray = hit.direction, p = hit.origin + ray * hit.t;
    ConeSample a = hit.own, b = hit.parent;
    float weight = own.k > 0.0 ? sminWeight(a.value, b.value, own.k) : 0.0;
    vec3 fromOwn = p - own.cone.start - own.cone.axis * a.h;
    vec3 fromParent = p - parent.cone.start - parent.cone.axis * b.h;

    // In a fillet the hit is off both cones, so each ball is grown to reach it. Where a limb runs on through
    // a joint, the two caps inside it would shade as bands, so each flank is carried past its end instead.
    float growth = lens.fringe * own.pixel;
    vec3 ownOut = fromOwn - own.cone.axis * (own.runsOn * min(pastBall(own.cone, fromOwn, a.reach), 0.0));
    vec3 parentOut =
        fromParent - parent.cone.axis * (own.runsOn * max(pastBall(parent.cone, fromParent, b.reach), 0.0));
    vec3 domes = mix(ballDome(ownOut, length(ownOut) - growth, ray, lens.bevel),
                     ballDome(parentOut, length(parentOut) - growth, ray, lens.bevel),
                     mix(weight, weight * weight * (3.0 - 2.0 * weight), own.runsOn));
    vec3 normal = normalize(domes);
#if defined(GRADIENT_NORMALS)
    normal = gradientByTaps(own, parent, p);
#elif defined(FACET_NORMALS)
    normal = facetNormal(normal, ray);
#endif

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
    vec3 gapGradient = fromOwn / a.reach - fromParent / b.reach;
    float gapPerPixel = length(gapGradient * own.pixel + normal * gapRate * perPixel);
    float parentShare = clamp(0.5 + gap / (gapPerPixel + 1e-9), 0.0, 1.0);

    float range = dot(p, ray) + descentBy(value + growth, rate, curvature);
    return Surface(range, normal, sqrt(mix(own.paint * own.paint, parent.paint * parent.paint, parentShare)),
                   vec3(0.0), mix(own.face, parent.face, parentShare), index, inside / own.pixel,
                   outwardEighth(normal, ray), steps, weight, length(domes));
}
