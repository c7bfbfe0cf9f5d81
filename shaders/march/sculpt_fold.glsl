// What marching and colouring need to know of a solid, folded from its shapes one at a time. Everything is in
// the solid's own space, and nothing here reads a uniform.
#include "shapes.glsl"

// A point on a ray, and two distances further along it.
struct Beam {
    vec3 p;
    vec3 ray;
    vec2 ahead;
};

// The distance at a beam's point. Further along, it stays above the two straight lines that join its value to
// `least.x` and that to `least.y`, at the beam's two distances.
struct Probe {
    Gauge gauge;
    vec2 least;
};

const Probe kEmptyProbe = Probe(Gauge(1e6, vec3(0.0), 0.0), vec2(1e6));

// A shape's distance stays above its tangent, less its sag.
Probe probeOf(Gauge shape, Beam beam) {
    return Probe(
        shape, shape.value + beam.ahead * max(dot(shape.gradient, beam.ray) - shape.sag * beam.ahead, -1.0));
}

// For a carve the bound is from above, where a convex distance stays below its chord. `onward` is the value
// at the beam's first distance, and no distance grows faster than the ray.
Probe carveProbe(int kind, Gauge shape, float onward, Beam beam) {
    float most = kind == kLink ? shape.value + beam.ahead.x : onward;
    return Probe(shape, vec2(most, most + beam.ahead.y - beam.ahead.x));
}

// A smooth minimum of lines is concave, so it stays above its chord. A smooth maximum stays above its
// tangent.
Probe foldProbe(int op, Probe solid, Probe shape, float k) {
    Gauge gauge = foldGauge(op, solid.gauge, shape.gauge, k);
    vec2 joined = vec2(smin(solid.least.x, shape.least.x, k), smin(solid.least.y, shape.least.y, k));
    float weight = op == kPaint ? 0.0 : sminWeight(leadOf(op, solid.gauge.value, shape.gauge.value), 0.0, k);
    vec2 shapeChange = (shape.least - shape.gauge.value) * (op == kCarve ? -1.0 : 1.0);
    vec2 cut = gauge.value + (solid.least - solid.gauge.value) * (1.0 - weight) + shapeChange * weight;
    return Probe(gauge, op == kAdd ? joined : cut);
}

// A point of the surface, and the patch of it that one pixel covers.
struct Spot {
    vec3 p;
    vec3 ray;
    vec3 slide;  // the normal, over its part along the ray
    float pixel;
};

// How much something with this gradient changes across the patch.
float changeAcross(Spot spot, vec3 gradient) {
    return length(gradient - spot.slide * dot(gradient, spot.ray)) * spot.pixel;
}

struct Coated {
    Gauge gauge;
    vec3 paint;   // linear
    vec4 finish;  // how matte, metallic and glowing it is, and whether the face may be painted on it
};

const Coated kEmptyCoat = Coated(Gauge(1e6, vec3(0.0), 0.0), vec3(0.0), vec4(0.0));

Coated foldCoat(int op, Coated solid, Coated shape, float k, Spot spot) {
    float lead = leadOf(op, solid.gauge.value, shape.gauge.value);
    vec3 a = solid.gauge.gradient, b = shape.gauge.gradient;
    // A sharp join is a crease, which is smoothed with the rest of the shading.
    float blur =
        op != kPaint && k == 0.0
            ? 0.0
            : changeAcross(spot, vec3(leadOf(op, a.x, b.x), leadOf(op, a.y, b.y), leadOf(op, a.z, b.z)));
    // Of two surfaces that coincide, the later shows.
    lead += 1e-3 * spot.pixel;
    float share = coatShare(lead, 0.0, blur);
    return Coated(foldGauge(op, solid.gauge, shape.gauge, k),
                  mix(solid.paint, shape.paint, coatShare(lead, k, blur)),
                  mix(solid.finish, shape.finish, share));
}
