// The sculpt that is being drawn, and its parent. Their shapes are read from a table, unless the host has
// written them out as functions and defined GENERATED. BLENDS takes in the parent. `sculpt` must be declared
// before this file.
#include "shape_table.glsl"
#ifdef BINNED
#include "shape_bins.glsl"
#else
#include "shape_lists.glsl"
#endif

#ifdef GENERATED
Probe probeOwn(Beam beam);
Probe probeParent(Beam beam);
Coated coatOwn(Spot spot, int firstShape);
Coated coatParent(Spot spot, int firstShape);
#else
// llvmpipe pays for both sides of a branch, so a carve that has a say takes a round of its own to look ahead.
Probe probeList(Beam beam, int list) {
    Probe solid = kEmptyProbe;
    Cursor cursor = startOf(list);
    if (!hasShape(cursor)) return solid;
    Gauge here = solid.gauge;
    bool isLooking = false;
    do {
        TableShape shape = tableShape(rowAt(cursor));
        int op = int(shape.op);
        Gauge gauge = gaugeOf(shape, isLooking ? beam.p + beam.ray * beam.ahead.x : beam.p);
        if (!isLooking) here = gauge;
        Probe probe = probeOf(here, beam);
        if (isLooking) probe = carveProbe(int(shape.kind), here, gauge.value, beam);
        isLooking = !isLooking && op == kCarve && leadOf(op, solid.gauge.value, here.value) >= -shape.k;
        if (!isLooking) {
            solid = foldProbe(op, solid, probe, shape.k);
            advance(cursor, beam, solid);
        }
    } while (hasShape(cursor));
    return solid;
}

Coated coatList(Spot spot, int list) {
    Coated solid = kEmptyCoat;
    Cursor cursor = startOf(list);
    if (!hasShape(cursor)) return solid;
    do {
        solid = withCoat(solid, spot, rowAt(cursor));
        Probe probe = Probe(solid.gauge, vec2(0.0));
        advance(cursor, Beam(spot.p, vec3(0.0), vec2(0.0)), probe);
    } while (hasShape(cursor));
    return solid;
}

Probe probeOwn(Beam beam) { return probeList(beam, kOwnForms); }
Probe probeParent(Beam beam) { return probeList(beam, kParentForms); }
Coated coatOwn(Spot spot, int first) { return coatList(spot, kOwnCoats); }
Coated coatParent(Spot spot, int first) { return coatList(spot, kParentCoats); }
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
