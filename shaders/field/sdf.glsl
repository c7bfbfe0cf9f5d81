// The distance functions. C++ compiles this file too, so floats carry an f and there are no swizzles.
// The round cone, the link and the smooth minimum are Inigo Quilez's ideas.
#ifndef SHARED
#define SHARED
#endif

// The convex hull of two spheres, with its constants worked out.
struct RoundCone {
    vec3 start;
    float radius;  // at the start
    vec3 axis;     // unit
    float span;    // between the spheres' centres
    float slope;   // radius lost per unit along the axis: the sine of the flank's angle
    float lean;    // the tangent of that angle
};

// Where one sphere swallows the other, as on a bone of no length, the cone is the larger sphere.
SHARED RoundCone makeRoundCone(vec3 a, vec3 b, float ra, float rb) {
    float span = length(b - a);
    bool isSphere = span <= abs(ra - rb) + 1e-6f;
    RoundCone cone;
    cone.start = isSphere && rb > ra ? b : a;
    cone.radius = isSphere ? max(ra, rb) : ra;
    cone.axis = isSphere ? vec3(0.0f, 1.0f, 0.0f) : (b - a) / span;
    cone.span = isSphere ? 0.0f : span;
    cone.slope = isSphere ? 0.0f : (ra - rb) / span;
    cone.lean = cone.slope / sqrt(max(1.0f - cone.slope * cone.slope, 1e-12f));
    return cone;
}

// A cone is a row of spheres. This is how far along the axis the one nearest to a point sits, for a point
// `along` the axis and `across` from it.
SHARED float nearestSphere(RoundCone cone, float along, float across) {
    return clamp(along - across * cone.lean, 0.0f, cone.span);
}

SHARED float coneProfileSDF(RoundCone cone, float along, float across) {
    float h = nearestSphere(cone, along, across);
    return length(vec2(along - h, across)) - cone.radius + h * cone.slope;
}

SHARED float roundConeSDF(vec3 p, RoundCone cone) {
    vec3 offset = p - cone.start;
    float along = dot(offset, cone.axis);
    return coneProfileSDF(cone, along, length(offset - cone.axis * along));
}

// The centre and radius of the sphere that is nearest to a point.
SHARED vec4 nearestBall(RoundCone cone, vec3 p) {
    vec3 offset = p - cone.start;
    float along = dot(offset, cone.axis);
    float h = nearestSphere(cone, along, length(offset - cone.axis * along));
    return vec4(cone.start + cone.axis * h, cone.radius - h * cone.slope);
}

// A ring of radius r1 and wire radius r2 in the XY plane, pulled apart by le each way along Y.
SHARED float linkSDF(vec3 p, float le, float r1, float r2) {
    float fromMiddle = length(vec2(p.x, max(abs(p.y) - le, 0.0f)));
    return length(vec2(fromMiddle - r1, p.z)) - r2;
}

// The quadratic smooth minimum. It swells by at most k / 4, where a and b are equal.
SHARED float smin(float a, float b, float k) {
    float overlap = max(k - abs(a - b), 0.0f);
    return min(a, b) - overlap * overlap * (0.25f / max(k, 1e-9f));
}

// The share of b in smin's gradient, which is also how to mix anything else across the blend.
SHARED float sminWeight(float a, float b, float k) {
    return clamp(0.5f + (a - b) * (0.5f / max(k, 1e-9f)), 0.0f, 1.0f);
}
