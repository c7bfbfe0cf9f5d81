// Shading from the distance: the deeper a pixel lies inside the outline, the more it faces the eye.

// `outward` lies across the ray and points at the outline. Its length is 1 - depth / radius: 0 over the
// bone and 1 on the outline. A bevel below 1 makes the dome turn 1 / bevel times as fast at the outline
// and flattens its top, with no crease between the two.
vec3 domeNormal(vec3 outward, vec3 ray, float bevel) {
    float e = min(length(outward), 1.0);
    float flatten = bevel / (1.0 - e * (1.0 - bevel));
    e *= flatten;
    return outward * flatten - ray * sqrt(max(1.0 - e * e, 0.0));
}

// The dome of the ball that a hit lies on. The ray's closest approach
// to that centre, over the radius, is 1 - depth / radius.
vec3 ballDome(vec3 centreToHit, float radius, vec3 ray, float bevel) {
    return domeNormal((centreToHit - ray * dot(centreToHit, ray)) / radius, ray, bevel);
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
