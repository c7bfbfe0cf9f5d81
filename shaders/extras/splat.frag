// One shape of a distant solid, with the shapes that cut and paint it. Quadrics find where four rays in the
// pixel meet it, and the true distances then give its normal and colour there.
#include "quadric.glsl"
#include "shape_table.glsl"
#include "surface_out.glsl"

flat in TableShape shape;
flat in Quadric quadric;
flat in ivec4 numbers;

const vec4 kAcross = vec4(-0.25, 0.75, 0.25, -0.75), kUp = vec4(-0.75, -0.25, 0.75, 0.25);  // half pixels

Spans cut(Spans solid, Rays rays, int first, int count) {
    if (count == 0) return solid;
    Spans lastCarve = Spans(vec4(1.0), vec4(0.0));
    int i = first;
    do {
        TableShape cutter = tableShape(i);
        Spans spans =
            spansThrough(quadricOf(int(cutter.kind), cutter.size), cutter.center, axesOf(cutter), rays);
        if (int(cutter.op) == kClip) {
            solid = overlapOf(solid, spans);
        } else {
            solid = without(without(solid, spans), lastCarve);
            lastCarve = spans;
        }
    } while (++i < first + count);
    return solid;
}

void main() {
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
    float toOrigin = dot(shape.center, ray);
    float pixel = lens.pixel * max(toOrigin * ray.z, 0.05 * lens.height), spread = lens.fringe * pixel;
    Rays rays = Rays(ray * toOrigin, ray, kAcross * spread, kUp * spread);
    Spans spans = spansThrough(quadric, shape.center, axesOf(shape), rays);
#ifdef COATED
    spans = cut(spans, rays, numbers.y, numbers.z);
#endif
    vec4 hits = step(spans.enter, spans.leave) * step(-toOrigin, spans.enter);
    float coverage = dot(hits, vec4(0.25));
    vec4 weights = hits * (0.25 / max(coverage, 0.25));
    vec2 offset = vec2(dot(weights, rays.across), dot(weights, rays.up));
    float range = toOrigin + dot(weights, mix(vec4(0.0), spans.enter, bvec4(hits)));
    vec3 p = ray * range + vec3(offset, 0.0);
    if (coverage == 0.0 || heightAboveFloor(p) < -pixel) discard;

    Coated coat = Coated(gaugeOf(shape, p), shape.paint, shape.finish);
#ifdef COATED
    vec3 front = coat.gauge.gradient;
    Spot spot = Spot(p, ray, front / min(dot(front, ray), -0.25 * length(front) - 1e-12), pixel);
    coat = coatShapes(coat, spot, numbers.y, numbers.w);
#endif
    float perSlope = inversesqrt(dot(coat.gauge.gradient, coat.gauge.gradient) + 1e-20);
    vec3 normal = coat.gauge.gradient * perSlope;
    float facing = -dot(normal, ray);
    range += clamp(coat.gauge.value * perSlope / max(facing, 0.4), -2.0 * pixel, 2.0 * pixel);
    normal = normalize(normal + ray * min(facing - 0.05, 0.0));
    emit(Surface(range, normal, sqrt(coat.paint), coat.finish.xyz, coat.finish.w, numbers.x,
                 coverage < 1.0 ? coverage : kDeepestInside, eighthOf(-offset), 1, 0.0, 1.0));
}
