// Marches one cone blended with its parent.
#include "cone_surface.glsl"
#include "cone_pair.glsl"
#include "surface_out.glsl"

flat in int index;
#ifdef COATED
#include "painted_cone.glsl"
flat in ivec4 paints;  // the cone's, and its parent's
#endif

const int kMostSteps = 24;
const float kTolerance = 0.02;  // pixels

// smin is zero where sqrt(a) + sqrt(b) = sqrt(k). So on a ray that stays `clearance` from the other cone,
// the half of the fillet that is nearer to this cone stands at most this far off it.
float mostSwell(float clearance, float k) {
    float root = sqrt(k) - sqrt(clamp(clearance, 0.25 * k, k));
    return root * root;
}

// Each cone's distance is convex along a ray, so it never falls below its tangent line. The first zero
// of the smooth minimum of the two lines is therefore a safe step, and it converges as Newton's does.
float safeStep(ConeSample a, ConeSample b, float k) {
    float toOwn = a.rate < 0.0 ? -a.value / a.rate : kNever;
    float toParent = b.rate < 0.0 ? -b.value / b.rate : kNever;
    float gap = a.value - b.value, gapRate = a.rate - b.rate;
    float constant = k * (2.0 * (a.value + b.value) - k) - gap * gap;
    float halfLinear = k * (a.rate + b.rate) - gap * gapRate;
    float discriminant = halfLinear * halfLinear + gapRate * gapRate * constant;
    float toFillet = constant / (sqrt(max(discriminant, 0.0)) - halfLinear);
    bool meetsFillet = discriminant > 0.0 && toFillet > 0.0 && abs(gap + gapRate * toFillet) < k;
    return min(min(toOwn, toParent), meetsFillet ? toFillet : kNever);
}

void main() {
    PosedCone own = ownCone(), parent = parentCone();
    PairHit hit;
    hit.direction = normalize(rayThrough(gl_FragCoord.xy));
    float toOrigin = dot(own.cone.start, hit.direction);
    hit.origin = hit.direction * toOrigin;
    hit.ownRay = aimAt(own.cone, hit.origin, hit.direction);
    hit.parentRay = aimAt(parent.cone, hit.origin, hit.direction);

    float ownMiss = closestApproach(own.cone, hit.ownRay),
          parentMiss = closestApproach(parent.cone, hit.parentRay);
    float ownEntry = entryInto(own.cone, hit.ownRay, mostSwell(parentMiss, own.k));
    float parentEntry = entryInto(parent.cone, hit.parentRay, mostSwell(ownMiss, own.k));
    hit.t = max(min(ownEntry, parentEntry), -toOrigin);
    if (ownMiss > own.k || hit.t >= kNever) discard;

    int steps = 0;
    bool missed = false;
    do {
        hit.own = sampleCone(own.cone, hit.ownRay, hit.t);
        hit.parent = sampleCone(parent.cone, hit.parentRay, hit.t);
        steps++;
        if (smin(hit.own.value, hit.parent.value, own.k) < kTolerance * own.pixel) break;
        hit.t += safeStep(hit.own, hit.parent, own.k);
        // Once the ray is leaving the cone and past its fillet, only the parent is left, which draws itself.
        bool isPast = hit.own.rate >= 0.0 && hit.own.value > own.k;
        missed = isPast || hit.t > lens.farthest || steps == kMostSteps;
    } while (!missed);
    // Not inside the loop: Chromium's software renderer never leaves a loop that discards.
    if (missed) discard;
    bool onParentAlone = hit.own.value > hit.parent.value + own.k + kTolerance * own.pixel;
    if (onParentAlone || heightAboveFloor(hit.origin + hit.direction * hit.t) < -own.pixel) discard;
    Surface surface = coneSurface(index, own, parent, hit, steps);
#ifdef COATED
    surface = painted(surface, hit.direction, own.pixel, surface.parentWeight > 0.5 ? paints.zw : paints.xy);
#endif
    emit(surface);
}
