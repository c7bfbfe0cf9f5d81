// Shading from the distance: the deeper a pixel lies inside the outline, the more it faces the eye.
#include "sdf.glsl"

// `outward` lies across the ray and points at the outline. Its length is 1 - depth / radius: 0 over the
// bone and 1 on the outline. A bevel below 1 makes the dome turn 1 / bevel times as fast at the outline
// and flattens its top, with no crease between the two.
vec3 domeNormal(vec3 outward, vec3 ray, float bevel) {
    float e = min(length(outward), 1.0);
    float flatten = bevel / (1.0 - e * (1.0 - bevel));
    e *= flatten;
    return outward * flatten - ray * sqrt(max(1.0 - e * e, 0.0));
}

// Where two fillets that share a cone, the hub, run into each other, the field has a crease. Both sides agree
// on the normal once each adds the other's, with the weight that it has in its own fillet of radius k.
vec3 kinNormal(RoundCone cone, float k, float hubWeight, vec3 p) {
    vec3 offset = p - cone.start;
    float along = dot(offset, cone.axis), across = sqrt(max(dot(offset, offset) - along * along, 1e-12));
    float h = nearestSphere(cone, along, across), reach = length(vec2(along - h, across));
    float remoteness = sqrt(clamp(coneProfileSDF(cone, along, across) / k, 0.0025, 1.0));
    float weight = min(hubWeight * (1.0 - remoteness) / remoteness, 1.0 - remoteness);
    return (offset - cone.axis * h) * (weight / reach);
}

// What the outline's gradient gives instead: a direction but no depth, and so one tilt everywhere.
vec3 facetNormal(vec3 outward, vec3 ray) {
    vec3 across = outward - ray * dot(outward, ray);
    return (across * inversesqrt(max(dot(across, across), 1e-12)) - ray) * sqrt(0.5);
}

// How far below zero a distance dips along a ray, from its value, rate and curvature near the hit. This is
// the depth inside the outline. It is exact at the outline, where it decides the pixel's coverage.
float depthInside(float value, float rate, float curvature) {
    return rate * rate / max(2.0 * curvature, 1e-6) - value;
}

// How far along the ray that parabola has fallen by `drop`, or else is lowest.
float descentBy(float drop, float rate, float curvature) {
    float fall = max(-rate, 0.02);
    return min(2.0 * drop / (sqrt(max(fall * fall - 2.0 * curvature * drop, 0.0)) + fall),
               fall / max(curvature, 1e-6));
}
