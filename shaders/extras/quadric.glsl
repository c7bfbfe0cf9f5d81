// Any shape is close to a quadric within a box, which a ray enters and leaves in closed form. Four parallel
// rays are traced at once, one in each component of a vec4.
#include "shapes.glsl"

// The points p of a shape's own space where dot(squares, p * p) + linear * p.y + constant is below 0.
struct Quadric {
    vec3 squares;
    float linear;
    float constant;
    vec3 low;
    vec3 high;
};

// A ring's hole is left to a carve.
Quadric quadricOf(int kind, vec4 size) {
    vec3 reach = size.xyz;
    if (kind == kEllipsoid || kind == kBox) {
        // A box's ellipsoid passes through its rounded corners.
        vec3 corner = 1.0 - 0.4226 * size.w / reach;
        return Quadric(1.0 / (reach * reach), 0.0, kind == kBox ? -dot(corner, corner) : -1.0, -reach, reach);
    }
    if (kind == kLink) {
        reach = vec3(size.x + size.z, size.x + size.y + size.z, size.z);
        float rim = (size.x + 0.3 * size.z) / reach.x;
        return Quadric(vec3(1.0, 1.0, 1.0 - rim * rim) / (reach * reach), 0.0, -1.0, -reach, reach);
    }
    // The squared radius is a parabola along the axis, through its middle and a place near each end.
    float cap = kind == kCone ? 1.0 : 0.0, widest = max(size.x, size.z);
    vec2 places = vec2(-1.0, 1.0) * (size.y + 0.6 * cap * size.xz) + 1e-9,
         radii = size.xz * (1.0 - 0.2 * cap);
    float middle = max(0.5 * (size.x + size.z), cap * (widest - size.y));
    vec2 rises = (radii * radii - middle * middle) / places;
    float bend = (rises.y - rises.x) / (places.y - places.x);
    vec2 ends = max(size.y + cap * size.xz, cap * (size.zx - size.y));
    return Quadric(vec3(1.0, -bend, 1.0), bend * places.x - rises.x, -middle * middle,
                   -vec3(widest, ends.x, widest), vec3(widest, ends.y, widest));
}

// In view space. They start `across` and `up` from the origin.
struct Rays {
    vec3 origin;
    vec3 direction;
    vec4 across;
    vec4 up;
};

// Along each ray. It is empty where `leave` comes first.
struct Spans {
    vec4 enter;
    vec4 leave;
};

Spans overlapOf(Spans a, Spans b) { return Spans(max(a.enter, b.enter), min(a.leave, b.leave)); }

Spans slabSpans(vec4 start, float rate, float low, float high) {
    float perUnit = 1.0 / (rate + 1e-9);
    return Spans(((perUnit > 0.0 ? low : high) - start) * perUnit,
                 ((perUnit > 0.0 ? high : low) - start) * perUnit);
}

Spans spansThrough(Quadric q, vec3 center, mat3 axes, Rays rays) {
    vec3 o = (rays.origin - center) * axes, d = rays.direction * axes;
    vec4 x = o.x + rays.across * axes[0].x + rays.up * axes[0].y;
    vec4 y = o.y + rays.across * axes[1].x + rays.up * axes[1].y;
    vec4 z = o.z + rays.across * axes[2].x + rays.up * axes[2].y;
    Spans box =
        overlapOf(overlapOf(slabSpans(x, d.x, q.low.x, q.high.x), slabSpans(y, d.y, q.low.y, q.high.y)),
                  slabSpans(z, d.z, q.low.z, q.high.z));

    vec3 weighted = q.squares * d;
    float a = dot(weighted, d), perA = 1.0 / (abs(a) < 1e-6 ? 1e-6 : a);
    vec4 b = x * weighted.x + y * weighted.y + z * weighted.z + 0.5 * q.linear * d.y;
    vec4 c = x * x * q.squares.x + y * (y * q.squares.y + q.linear) + z * z * q.squares.z + q.constant;
    vec4 discriminant = b * b - a * c, middle = -b * perA;
    vec4 reach = sqrt(abs(discriminant)) * abs(perA) * sign(discriminant);
    vec4 first = middle - reach, second = middle + reach;
    if (perA > 0.0) return overlapOf(box, Spans(first, second));
    // A ray that is steeper than a cone's flank is inside it before the first root or after the second.
    bvec4 isBefore = greaterThan(first, box.enter);
    return Spans(mix(max(box.enter, second), box.enter, isBefore),
                 mix(box.leave, min(box.leave, first), bvec4(vec4(isBefore) * step(0.0, discriminant))));
}

// Each ray that enters within the carve goes on to its far side.
Spans without(Spans solid, Spans carve) {
    bvec4 isWithin = bvec4(step(carve.enter, solid.enter) * step(solid.enter, carve.leave));
    return Spans(mix(solid.enter, carve.leave, isWithin), solid.leave);
}
