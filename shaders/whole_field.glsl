// The whole field at a point, the plain way: every cone and every link.
#include "frame.glsl"
#include "shadow.glsl"

struct Nearest {
    float value;
    int index;  // of the part, or CONES plus the link's
};

Nearest nearer(Nearest best, float value, int index) {
    return value < best.value ? Nearest(value, index) : best;
}

float partSDF(vec3 p, Part own) {
    return own.layer < 0 ? 1e9
                         : smin(roundConeSDF(p, own.cone), roundConeSDF(p, parts[own.parent].cone), own.k);
}

// Links grow by `fringe` pixels, as the parts have already.
Nearest wholeField(vec3 p, float fringe) {
    Nearest best = Nearest(1e9, 0);
    for (int i = 0; i < CONES; i++) best = nearer(best, partSDF(p, parts[i]), i);
    for (int i = 0; i < figure.linkCount; i++) {
        LinkPlace link = links[i];
        float wire = link.r2 + fringe * lens.pixel * link.center.z;
        best = nearer(best, linkSDF(toLinkSpace(link, p - link.center), link.le, link.r1, wire), CONES + i);
    }
    return best;
}
