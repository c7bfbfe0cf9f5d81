// Marches one link.
#include "link_surface.glsl"
#include "surface_out.glsl"

flat in LinkPlace link;
in float shadow;

const int kMostSteps = 64;

void main() {
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
    float toOrigin = dot(link.center, ray);
    vec3 origin = toLinkSpace(link, ray * toOrigin - link.center), direction = toLinkSpace(link, ray);
    float wire = grownWire(link);

    vec3 halfBox = vec3(link.r1, link.le + link.r1, 0.0) + wire;
    vec3 perUnit = 1.0 / (direction + 1e-9);
    vec3 middle = -origin * perUnit, spread = halfBox * abs(perUnit);
    vec3 enter = middle - spread, leave = middle + spread;
    float t = max(max(enter.x, enter.y), max(enter.z, -toOrigin));
    float last = min(min(leave.x, leave.y), leave.z);

    // Each step goes further than is safe, by a chord that dips only a twentieth of a pixel into the wire.
    float chord = min(sqrt(0.4 * wire * pixelAt(link)), 0.5 * wire);
    int steps = 0;
    bool missed = false;
    do {
        float value = linkSDF(origin + direction * t, link.le, link.r1, wire);
        steps++;
        if (value < 0.0) break;
        t += value + chord;
        missed = t > last + chord || steps == kMostSteps;
    } while (!missed);
    bool eyeIsInside = t <= -toOrigin;
    if (missed || eyeIsInside || heightAboveFloor(ray * (toOrigin + t)) < -wire) discard;
    emit(linkSurface(link, origin + direction * t, direction, toOrigin + t, steps, shadow));
}
