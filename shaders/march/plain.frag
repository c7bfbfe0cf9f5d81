// For comparison: sphere-traces every cone and link at every pixel, in place of cone.frag and link.frag.
#include "link_surface.glsl"
#include "cone_surface.glsl"
#include "surface_out.glsl"
#include "link_layout.glsl"

const int kMostSteps = 160;
const float kTolerance = 0.04;  // pixels

struct Nearest {
    float value;
    int index;  // of the cone, or CONES plus the link's
};

Nearest nearer(Nearest best, float value, int index) {
    if (value < best.value) return Nearest(value, index);
    return best;
}

float pairSDF(vec3 p, PosedCone own) {
    return own.layer < 0 ? 1e9
                         : smin(roundConeSDF(p, own.cone), roundConeSDF(p, cones[own.parent].cone), own.k);
}

Nearest wholeField(vec3 p) {
    Nearest best = Nearest(1e9, 0);
    for (int i = 0; i < CONES; i++) best = nearer(best, pairSDF(p, cones[i]), i);
    for (int i = 0; i < figure.linkCount; i++) {
        LinkPlace link = links[i];
        best = nearer(best, linkSDF(toLinkSpace(link, p - link.center), link.le, link.r1, grownWire(link)),
                      CONES + i);
    }
    return best;
}

void main() {
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
    float t = 0.0;
    int steps = 0;
    Nearest nearest;
    bool missed = false;
    do {
        nearest = wholeField(ray * t);
        steps++;
        if (nearest.value < kTolerance * lens.pixel * t || steps == kMostSteps) break;
        t += nearest.value;
        missed = t > lens.farthest || heightAboveFloor(ray * t) < -lens.pixel * t;
    } while (!missed);
    if (missed) discard;
    if (nearest.index >= CONES) {
        LinkPlace link = links[nearest.index - CONES];
        emit(linkSurface(link, toLinkSpace(link, ray * t - link.center), toLinkSpace(link, ray), t, steps,
                         figureShadow(ray * t)));
    } else {
        PosedCone own = cones[nearest.index], parent = cones[own.parent];
        ConeRay ownRay = aimAt(own.cone, ray * t, ray), parentRay = aimAt(parent.cone, ray * t, ray);
        PairHit hit = PairHit(ray * t, ray, 0.0, ownRay, parentRay, sampleCone(own.cone, ownRay, 0.0),
                              sampleCone(parent.cone, parentRay, 0.0));
        emit(coneSurface(nearest.index, own, parent, hit, steps));
    }
}
