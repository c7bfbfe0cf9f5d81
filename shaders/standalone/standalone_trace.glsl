// ---- Tracing: a ray marches only the solids that it passes ----

// A ray, whose radius grows along it.
struct Sight {
    vec3 from, way;
    float width, spread, ink;
};
Sight sight;

// A place along the ray, on a solid blended with its parent.
struct Surface {
    float t, k, gap;
    int solid, parent;
    vec3 normal;
};
// The first hit, the next, and the nearest outline that the ray brushes.
Surface hit, behind, edge;
float cover;

struct March {
    Surface at;
    float t, end, lastT;
    bool falls;
    int steps;
};

// @condense

float widthAt(float t) { return sight.width + sight.spread * t; }
vec3 pointAt(float t) { return sight.from + sight.way * t; }

vec2 spanOf(vec3 from, vec3 way, vec3 low, vec3 high) {
    vec3 a = (low - from) / (way + 1e-9), b = (high - from) / (way + 1e-9), near = min(a, b), far = max(a, b);
    return vec2(max(max(near.x, near.y), max(near.z, 0.0)), min(min(far.x, far.y), far.z));
}

bool passes(Box box, float margin) {
    vec2 span = spanOf(sight.from * kBoxAxes, sight.way * kBoxAxes, box.low - margin, box.high + margin);
    return span.x < span.y;
}

March marchFrom(float t, float end, int solid, int parent, float k) {
    return March(Surface(t, k, kNever, solid, parent, studio.up), t, end, t, false, 0);
}

bool goesOn(March m) { return m.at.t < min(m.end, hit.t + 4.0 * widthAt(m.t)) && m.steps < 80; }

// @end

// A hit is as deep as the ray is wide. A ray that turns back short of that has brushed an outline.
void advance(inout March m, float gap) {
    float width = widthAt(m.t), nearer = (edge.t - m.at.t) / width;
    if (m.falls && gap > m.at.gap && m.at.gap < width && nearer > (m.at.gap < edge.gap ? -8.0 : 8.0))
        edge = m.at, edge.t = sight.ink > 0.0 ? m.lastT : edge.t;
    m.falls = gap < m.at.gap;
    if (gap > 0.0) m.at.t = m.t + gap * clamp((m.t - m.lastT) / (m.at.gap - gap), 1.0, 2.0);
    m.at.gap = gap;
    cover = max(cover, 0.5 - 0.5 * gap / width);
    if (gap < -sight.ink - width) {
        Surface other = m.at;
        if (m.at.t < hit.t && m.at.t > 0.0) other = hit, hit = m.at;
        bool isKin = other.parent == hit.solid || other.solid == hit.parent || other.parent == hit.parent;
        if (!isKin && other.t < behind.t) behind = other;
        m.end = 0.0;
    }
    m.lastT = m.t;
    m.t += gap + sight.ink + 1.3 * width;
    m.steps++;
}

// @condense

Limb limbAt(int index) {
    Limb limb = limbs[0];
    for (int i = 1; i < kLimbCount; i++)
        if (i == index) limb = limbs[i];
    return limb;
}

// Nearest first.
void traceLimbs() {
    float entries[kLimbCount], width = widthAt(distance(sight.from, kTarget));
    for (int i = 0; i < kLimbCount; i++)
        entries[i] =
            entryInto(limbs[i].cone, aimAt(limbs[i].cone, sight.from, sight.way), limbs[i].k + width);
    for (int turn = ZERO; turn < kLimbCount; turn++) {
        float t = hit.t;
        int next = -1;
        for (int i = 0; i < kLimbCount; i++)
            if (entries[i] < t) t = entries[i], next = i;
        if (next < 0) break;
        for (int i = 0; i < kLimbCount; i++)
            if (i == next) entries[i] = kNever;
        Limb own = limbAt(next), parent = limbAt(own.parent);
        for (March m = marchFrom(max(t, 0.0), kNever, next, own.parent, own.k); goesOn(m);) {
            float a = roundConeSDF(pointAt(m.t), own.cone);
            advance(m, smin(a, roundConeSDF(pointAt(m.t), parent.cone), own.k));
            if (a > own.k + 2.0 * width) break;
        }
    }
}

#ifdef CHAIN
const float kLinkReach = kLinkSize.x + kLinkSize.y + kLinkSize.z;

// 0 where the ray misses it.
float rangeTo(LinkPlace link) {
    float t = dot(link.center - sight.from, sight.way);
    return distance(link.center, pointAt(t)) < kLinkReach + widthAt(t) ? t : 0.0;
}

vec3 wireNormal(LinkPlace link, float t) {
    vec3 p = pointAt(t) - link.center, z = cross(link.x, link.y);
    p -= link.y * clamp(dot(p, link.y), -link.le, link.le);
    return normalize(p - link.r1 * normalize(p - z * dot(p, z)));
}

void traceChain() {
    LinkPlace link = swivel;
    sight.ink *= 0.3;
    for (int i = ZERO; i < kLinkCount; i++) {
        link = linkAfter(link, i);
        float t = rangeTo(link);
        if (t <= 0.0) continue;
        for (March m = marchFrom(max(t - kLinkReach, 0.0), t + kLinkReach, -2 - i, -2 - i, 0.0); goesOn(m);) {
            advance(m, linkSDF(toLinkSpace(link, pointAt(m.t) - link.center), link.le, link.r1, link.r2));
            m.at.normal = wireNormal(link, m.at.t);
        }
    }
}
#endif

// @end
