// The sculpt that is being drawn, and its parent. Their shapes are read from a table, unless the host has
// written them out as functions and defined GENERATED. `sculpt` must be declared before this file.
#include "frame.glsl"
#include "sculpt_fold.glsl"

uniform sampler2D shapeTable;

vec4 shapeTexel(int shape, int texel) {
    return texelFetch(shapeTable,
                      ivec2((shape & kShapesInRow - 1) * kTexelsInShape + texel, shape / kShapesInRow), 0);
}

vec3 paintOf(int shape) { return shapeTexel(shape, 4).rgb; }

#ifdef GENERATED
Probe probeOwn(Beam beam);
Probe probeParent(Beam beam);
Coated coatOwn(Spot spot, int firstShape);
Coated coatParent(Spot spot, int firstShape);
#else
#define BLENDS

struct TableShape {
    vec3 center;
    float k;
    vec4 size;
    mat3 axes;
    int kind;
    int op;
};

TableShape tableShape(int shape) {
    vec4 center = shapeTexel(shape, 0), x = shapeTexel(shape, 2), y = shapeTexel(shape, 3);
    return TableShape(center.xyz, center.w, shapeTexel(shape, 1), mat3(x.xyz, y.xyz, cross(x.xyz, y.xyz)),
                      int(x.w), int(y.w));
}

Gauge gaugeOf(TableShape shape, vec3 p) {
    return turned(anyShape(shape.kind, (p - shape.center) * shape.axes, shape.size), shape.axes);
}

// llvmpipe pays for both sides of a branch, and for the round of a loop that breaks at its top. So these
// loops test at their foot, and a carve takes a round of its own to look ahead.
Probe probeShapes(Beam beam, int first, int count) {
    Probe solid = kEmptyProbe;
    if (count == 0) return solid;
    int i = first;
    float onward = 0.0;
    bool hasLooked = false;
    do {
        TableShape shape = tableShape(i);
        bool looks = shape.op == kCarve && !hasLooked;
        Gauge gauge = gaugeOf(shape, looks ? beam.p + beam.ray * beam.ahead.x : beam.p);
        Probe probe = probeOf(gauge, beam);
        if (hasLooked) probe = carveProbe(shape.kind, gauge, onward, beam);
        if (!looks) solid = foldProbe(shape.op, solid, probe, shape.k), i++;
        onward = gauge.value, hasLooked = looks;
    } while (i < first + count);
    return solid;
}

Coated coatShapes(Spot spot, int first, int count) {
    Coated solid = kEmptyCoat;
    if (count == 0) return solid;
    int i = first;
    do {
        TableShape shape = tableShape(i);
        solid = foldCoat(shape.op, solid, Coated(gaugeOf(shape, spot.p), paintOf(i), shapeTexel(i, 5)),
                         shape.k, spot);
    } while (++i < first + count);
    return solid;
}

Probe probeOwn(Beam beam) { return probeShapes(beam, sculpt.firstShape, sculpt.shapeCount); }
Probe probeParent(Beam beam) { return probeShapes(beam, sculpt.parentFirstShape, sculpt.parentShapeCount); }
Coated coatOwn(Spot spot, int first) { return coatShapes(spot, first, sculpt.shapeCount); }
Coated coatParent(Spot spot, int first) { return coatShapes(spot, first, sculpt.parentShapeCount); }
#endif

mat3 parentAxes() { return mat3(sculpt.parentX, sculpt.parentY, sculpt.parentZ); }

vec3 toParent(vec3 p) { return (p - sculpt.parentOrigin) * parentAxes() * (1.0 / sculpt.parentScale); }

Gauge fromParent(Gauge gauge) {
    return Gauge(gauge.value * sculpt.parentScale, parentAxes() * gauge.gradient, 0.0);
}

Probe probePair(Beam beam) {
    Probe own = probeOwn(beam);
#ifdef BLENDS
    Probe parent =
        probeParent(Beam(toParent(beam.p), beam.ray * parentAxes(), beam.ahead / sculpt.parentScale));
    own = foldProbe(kAdd, own, Probe(fromParent(parent.gauge), parent.least * sculpt.parentScale), sculpt.k);
#endif
    return own;
}

// As on cones, the paint changes where the two distances are equal, and the normals mix, to less than a unit.
Coated coatPair(Spot spot, out float parentWeight, out vec3 normal) {
    Coated own = coatOwn(spot, sculpt.firstShape);
    parentWeight = 0.0;
    normal = normalize(own.gauge.gradient + 1e-12);
#ifdef BLENDS
    Spot inParent = Spot(toParent(spot.p), spot.ray * parentAxes(), spot.slide * parentAxes(),
                         spot.pixel / sculpt.parentScale);
    Coated parent = coatParent(inParent, sculpt.parentFirstShape);
    Gauge gauge = fromParent(parent.gauge);
    parentWeight = sminWeight(own.gauge.value, gauge.value, sculpt.k);
    normal = mix(normal, normalize(gauge.gradient + 1e-12), parentWeight);
    float share = coatShare(own.gauge.value - gauge.value - 0.01 * spot.pixel, 0.0,
                            changeAcross(spot, own.gauge.gradient - gauge.gradient));
    own = Coated(foldGauge(kAdd, own.gauge, gauge, sculpt.k), mix(own.paint, parent.paint, share),
                 mix(own.finish, parent.finish, share));
#endif
    return own;
}
