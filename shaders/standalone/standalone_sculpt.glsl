// ---- Parts: solids of several shapes, each in the space of what carries it ----

struct Shape {
    int op, kind;
    float k;
    vec3 center;
    mat3 axes;
    vec4 size, paint;
    vec3 finish;
};

// It goes by the number of its first shape, and blends with its parent by k.
struct Sculpt {
    Joint joint;
    Box box;
    int id, end, parent;
    float k;
};

vec3 within(Joint joint, vec3 p) { return (p - joint.at) * joint.axes; }

// Whether the ray passes a ball before the hit.
bool nears(Joint joint, vec4 ball) {
    vec3 center = carry(joint, ball.xyz);
    float t = dot(center - sight.from, sight.way);
    return distance(center, pointAt(clamp(t, 0.0, max(hit.t, 0.0)))) < ball.w + widthAt(abs(t) + ball.w);
}

// @sculpts

float toSculpt(Sculpt sculpt, vec3 p) {
    float gap = 1e9;
    for (int i = ZERO; i < 2; i++) {
        gap = smin(gap, toSolid(i == 0 ? sculpt.id : sculpt.parent, p), sculpt.k);
        if (sculpt.parent == sculpt.id) break;
    }
    return gap;
}

// Returns the share of the ray that they cover.
float traceSculpts() {
    float cover = 0.0;
    int id = -1;
    for (int i = ZERO; i < kSculptCount; i++) {
        id = sculptAfter(id);
        if (id < 0) break;
        Sculpt sculpt = sculptAt(id);
        float range =
            distance(sculpt.joint.at, sight.from) + length(sculpt.box.middle) + length(sculpt.box.reach);
        vec2 span = spanOf(sculpt.box, sculpt.joint, widthAt(range));
        March m = March(Touch(span.x, 1e9, id, kUp), span.x, span.y, 0.0, false);
        for (int turn = ZERO; turn < 80 && goesOn(m); turn++) advance(m, toSculpt(sculpt, pointAt(m.t)));
        cover = max(cover, m.cover);
    }
    return min(cover, 1.0);
}

Coated coatOf(Sculpt sculpt, Spot spot) {
    spot.p = within(sculpt.joint, spot.p);
    spot.slide = spot.ray *= sculpt.joint.axes;
    Coated coat = kEmptyCoat;
    for (int id = sculpt.id; id < sculpt.end; id++) {
        Shape s = shapeAt(id);
        Gauge gauge = turned(anyShape(s.kind, (spot.p - s.center) * s.axes, s.size), s.axes);
        // A sharp join is rounded by a pixel.
        float k = s.op == kPaint ? s.k : max(s.k, 0.7 * spot.pixel);
        coat = foldCoat(s.op, coat, Coated(gauge, s.paint.rgb, vec4(s.finish, s.paint.a)), k, spot);
    }
    coat.gauge = turned(coat.gauge, sculpt.joint.axes);
    return coat;
}

// Of the surface that is being lit.
vec3 finish;

// The solid, and then its parent. Colour changes where their distances are equal.
Skin sculptSkin(int id, Spot spot) {
    Coated own = kEmptyCoat;
    float k = 0.0;
    for (int i = ZERO; i < 2; i++) {
        Sculpt sculpt = sculptAt(id);
        Coated other = coatOf(sculpt, spot);
        float share = coatShare(own.gauge.value - other.gauge.value, 0.0,
                                changeAcross(spot, own.gauge.gradient - other.gauge.gradient));
        own = Coated(foldGauge(kAdd, own.gauge, other.gauge, k), mix(own.paint, other.paint, share),
                     mix(own.finish, other.finish, share));
        if (sculpt.parent == id) break;
        id = sculpt.parent, k = sculpt.k;
    }
    finish = own.finish.xyz;
    return Skin(vec4(own.gauge.gradient, 0.04 * kHeight), vec4(own.paint, own.finish.w));
}
