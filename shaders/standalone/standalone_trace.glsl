// ---- Tracing: a ray marches only the solids that it passes ----

// A ray, as wide as a pixel or a penumbra.
struct Sight {
    vec3 from, way;
    float width, spread;
};
Sight sight;

float widthAt(float t) { return sight.width + sight.spread * t; }
vec3 pointAt(float t) { return sight.from + sight.way * t; }

// Where the ray enters and leaves it.
vec2 spanOf(Box box, Joint joint, float margin) {
    vec3 per = 1.0 / (sight.way * joint.axes + 1e-9), reach = (box.reach + margin) * abs(per);
    vec3 middle = (box.middle + (joint.at - sight.from) * joint.axes) * per, near = middle - reach,
         far = middle + reach;
    return vec2(max(max(near.x, near.y), max(near.z, 0.0)), min(min(far.x, far.y), far.z));
}

bool passes(Box box, float margin) {
    vec2 span = spanOf(box, Joint(vec3(0), kCamera), margin);
    return span.x < span.y;
}

const int kOnFloor = -3, kOnLink = -2, kOnLimb = -1;

#ifndef NO_TOON
float inkOf(int solid) { return solid == kOnLink ? 0.3 * kOutlineWidth : kOutlineWidth; }
#endif

// A place on the ray, and its distance from a solid.
struct Touch {
    float t, gap;
    int solid;
    vec3 normal;
};
// The first hit, and the nearest outline that the ray brushes.
Touch hit, edge;
#ifdef DRESSED
// The next hit, which is the other side of a crease if it is close behind.
Touch behind;
#endif

struct March {
    Touch at;
    float t, end, cover;
    bool falls;
};

March marchThrough(vec3 center, float radius, int solid) {
    float t = dot(center - sight.from, sight.way), miss = distance(center, pointAt(t));
    radius += 3.0 * widthAt(t);
    float chord = sqrt(max(radius * radius - miss * miss, 0.0)), start = max(t - chord, 0.0);
    return March(Touch(start, 1e9, solid, kUp), start, t + chord, 0.0, false);
}

#ifdef DRESSED
bool goesOn(March m) { return m.at.t < min(m.end, hit.t + 4.0 * widthAt(m.t)); }
#else
bool goesOn(March m) { return m.at.t < min(m.end, hit.t); }
#endif

// A hit is as deep as the ray is wide. A ray that turns back sooner has brushed an outline.
void advance(inout March m, float gap) {
    float width = widthAt(m.t);
    if (m.falls && gap > m.at.gap && m.at.gap < width && m.t + 8.0 * m.at.gap < edge.t + 8.0 * edge.gap)
        edge = m.at;
    if (m.at.gap > 0.0) m.at.t = m.t + gap;
    m.falls = gap < m.at.gap;
    m.at.gap = gap;
    m.cover = max(m.cover, 0.5 - 0.5 * gap / width);
    m.t += abs(gap) + width;
#ifndef NO_TOON
    width += inkOf(m.at.solid);
#endif
    if (gap > -width) return;
#ifdef DRESSED
    Touch other = hit;
    if (m.at.t >= hit.t) other = m.at;
    if (m.at.solid != hit.solid && other.t < behind.t) behind = other;
#endif
    if (m.at.t < hit.t) hit = m.at;
    m.end = -1e9;
}

float toBall(vec4 ball, vec3 p) { return distance(ball.xyz, p) - ball.w; }

void traceLimbs() {
#ifdef DRESSED
    for (int i = ZERO; i < kLimbCount; i++) {
#else
    for (int i = 0; i < kLimbCount; i++) {
#endif
        Limb limb = limbs[i];
        RoundCone cone = limb.cone, parent = limbs[limb.parent].cone;
        float h = 0.5 * cone.span * (1.0 - cone.slope);
        for (March m = marchThrough(cone.start + cone.axis * h, cone.radius + h + limb.k, kOnLimb);
             goesOn(m);) {
            vec3 p = pointAt(m.t);
            advance(m, smin(toBall(nearestBall(cone, p), p), toBall(nearestBall(parent, p), p), limb.k));
        }
    }
}

#ifdef CHAIN
// Returns the share of the ray that the wire covers, and of the sky over its start.
vec2 traceChain() {
    Joint link = pin;
    float cover = 0.0, hidden = 0.0;
    for (int i = passes(kChainBox, widthAt(kHeight)) ? ZERO : kLinkCount; i < kLinkCount; i++) {
        // Each is a quarter turn from the last.
        vec3 y = normalize(steps[i]), z = link.axes[2], last = link.axes[1];
        link = place(link.at, y, z - (last + y) * dot(z, y) / (1.0 + dot(last, y)));
        vec3 center = link.at + 0.5 * kUnit * steps[i];
        link.at += kUnit * steps[i];
        // At a bend, links slide round each other's ends.
        vec3 bend = normalize(steps[i + int(i < kLinkCount - 1)]) - last;
        center += link.axes * (bend * link.axes * vec3(-0.25, 0, 0.25) * (kLinkRadius - kWire));
        March m = marchThrough(center, kLinkStraight + kLinkRadius + kWire, kOnLink);
        while (goesOn(m)) {
            vec3 p = (pointAt(m.t) - center) * link.axes;
            p.y -= clamp(p.y, -kLinkStraight, kLinkStraight);
            if (m.at.gap > 0.0) m.at.normal = link.axes * (p - kLinkRadius * normalize(p * vec3(1, 1, 0)));
            advance(m, linkSDF(p, 0.0, kLinkRadius, kWire));
        }
        cover = max(cover, min(m.cover, 1.0) * min(1.5 * kWire / widthAt(m.at.t), 1.0));
        hidden += towardCone(Caster(center, kLinkRadius, vec3(0), 0.0), sight.from, kContactReach).y;
    }
    return vec2(cover, hidden);
}
#endif
