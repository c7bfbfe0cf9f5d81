// The sculpt that is being drawn, and its parent. Their shapes are read from a table, unless the host has
// written them out as functions and defined GENERATED. BLENDS takes in the parent. `sculpt` must be declared
// before this file.
#include "shape_table.glsl"

#ifdef GENERATED
Probe probeOwn(Beam beam);
Probe probeParent(Beam beam);
Coated coatOwn(Spot spot, int firstShape);
Coated coatParent(Spot spot, int firstShape);
#else
// llvmpipe pays for both sides of a branch, so a carve takes a round of its own to look ahead.
Probe probeShapes(Beam beam, int first, int count) {
    Probe solid = kEmptyProbe;
    if (count == 0) return solid;
    int i = first;
    float onward = 0.0;
    bool hasLooked = false;
    do {
        TableShape shape = tableShape(i);
        bool looks = int(shape.op) == kCarve && !hasLooked;
        Gauge gauge = gaugeOf(shape, looks ? beam.p + beam.ray * beam.ahead.x : beam.p);
        Probe probe = probeOf(gauge, beam);
        if (hasLooked) probe = carveProbe(int(shape.kind), gauge, onward, beam);
        if (!looks) solid = foldProbe(int(shape.op), solid, probe, shape.k), i++;
        onward = gauge.value, hasLooked = looks;
    } while (i < first + count);
    return solid;
}

Probe probeOwn(Beam beam) { return probeShapes(beam, sculpt.firstShape, sculpt.formCount); }
Probe probeParent(Beam beam) { return probeShapes(beam, sculpt.parentFirstShape, sculpt.parentFormCount); }
Coated coatOwn(Spot spot, int first) { return coatShapes(kEmptyCoat, spot, first, sculpt.shapeCount); }
Coated coatParent(Spot spot, int first) {
    return coatShapes(kEmptyCoat, spot, first, sculpt.parentShapeCount);
}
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
