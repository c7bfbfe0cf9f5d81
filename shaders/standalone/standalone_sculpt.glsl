// ---- Parts: solids of several shapes, each in the space of what carries it ----

vec3 within(Place place, vec3 p) { return (p - place.at) * place.axes; }

Spot spotWithin(Place place, Spot spot) {
    return Spot(within(place, spot.p), spot.ray * place.axes, spot.ray * place.axes, spot.pixel);
}

Coated carried(Place place, Coated coat) {
    coat.gauge = turned(coat.gauge, place.axes);
    return coat;
}

Coated coated(Gauge shape, vec4 paint, vec3 finish) {
    return Coated(shape, paint.rgb, vec4(finish, paint.a));
}

// A sharp join is rounded by a pixel.
Coated join(int op, Coated solid, Coated shape, float k, Spot spot) {
    return foldCoat(op, solid, shape, op == kPaint ? k : max(k, 0.7 * spot.pixel), spot);
}

// Takes up this solid, if the last is done with and the ray passes through its box.
void tryBox(inout March m, Place place, vec3 low, vec3 high, int solid, int parent, float k) {
    if (m.end == 0.0 && solid > m.at.solid) {
        // First the ball around the box, which needs no axes.
        float reach = length(max(-low, high)), t = dot(place.at - sight.from, sight.way);
        float width = widthAt(abs(t) + reach);
        if (distance(place.at, pointAt(clamp(t, 0.0, max(hit.t, 0.0)))) < reach + width) {
            vec2 span = spanOf(within(place, sight.from), sight.way * place.axes, low - width, high + width);
            m = marchFrom(span.x, span.y, solid, parent, k);
            if (!goesOn(m)) m.end = 0.0;
        }
    }
}

// @sculpts

float toSculpt(Surface at, vec3 p) {
    float gap = kNever;
    for (int i = ZERO; i < 2; i++) {
        gap = smin(gap, toSolid(i == 0 ? at.solid : at.parent, p), at.k);
        if (at.parent == at.solid) break;
    }
    return gap;
}

void traceSculpts() {
    March m = marchFrom(0.0, 0.0, -1, -1, 0.0);
    for (int i = ZERO; i < kSculptCount; i++) {
        m.end = 0.0;
        takeNext(m);
        if (m.end == 0.0) break;
        while (goesOn(m)) advance(m, toSculpt(m.at, pointAt(m.t)));
    }
}

// The solid, and then its parent. Colour changes where their distances are equal.
Coated sculptCoat(Surface at, Spot spot) {
    Coated own = kEmptyCoat;
    for (int i = ZERO; i < 2; i++) {
        Coated other = coatOf(i == 0 ? at.solid : at.parent, spot);
        Gauge gauge = foldGauge(kAdd, own.gauge, other.gauge, at.k);
        float share = coatShare(own.gauge.value - other.gauge.value, 0.0,
                                changeAcross(spot, own.gauge.gradient - other.gauge.gradient));
        own = Coated(gauge, mix(own.paint, other.paint, share), mix(own.finish, other.finish, share));
        if (at.parent == at.solid) break;
    }
    return own;
}
