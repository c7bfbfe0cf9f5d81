// A round cone as one ray sees it. The ray is origin + t * direction, with its origin near the cone so
// that the squares below keep their precision.
#include "sdf.glsl"

const float kNever = 1e9;

// With offset = origin - cone.start:
struct ConeRay {
    float along;    // dot(offset, axis)
    float ahead;    // dot(offset, direction)
    float squared;  // dot(offset, offset)
    float tilt;     // dot(direction, axis)
};

ConeRay aimAt(RoundCone cone, vec3 origin, vec3 direction) {
    vec3 offset = origin - cone.start;
    return ConeRay(dot(offset, cone.axis), dot(offset, direction), dot(offset, offset),
                   dot(direction, cone.axis));
}

struct ConeSample {
    float value;  // the cone's distance
    float rate;   // its change along the ray
    float h;      // where on the axis the nearest ball is
    float reach;  // from that ball's centre
};

ConeSample sampleCone(RoundCone cone, ConeRay ray, float t) {
    float along = ray.along + t * ray.tilt;
    float across = sqrt(max(ray.squared + t * (2.0 * ray.ahead + t) - along * along, 1e-12));
    float h = nearestSphere(cone, along, across);
    float reach = length(vec2(along - h, across));
    return ConeSample(coneProfileSDF(cone, along, across), (ray.ahead + t - h * ray.tilt) / reach, h, reach);
}

// The distance's second derivative along the ray. A flank is straight along its length; a cap is not.
float curvatureAt(RoundCone cone, ConeRay ray, ConeSample at) {
    float lengthwise = ray.tilt - at.rate * cone.slope;
    bool onFlank = at.h > 0.0 && at.h < cone.span;
    float straight = onFlank ? lengthwise * lengthwise * (1.0 + cone.lean * cone.lean) : 0.0;
    return (1.0 - at.rate * at.rate - straight) / at.reach;
}

// The squared distance from the ray to the axis at h is x - 2 y h + z h^2.
vec3 missOf(ConeRay ray) {
    return vec3(ray.squared - ray.ahead * ray.ahead, ray.along - ray.ahead * ray.tilt,
                max(1.0 - ray.tilt * ray.tilt, 1e-6));
}

// The least distance to the cone anywhere along the ray: the 2D distance to its outline.
float closestApproach(RoundCone cone, ConeRay ray) {
    vec3 miss = missOf(ray);
    float sideways =
        max(miss.x * miss.z - miss.y * miss.y, 1e-14) / max(miss.z - cone.slope * cone.slope, 1e-14);
    float h = clamp((miss.y - cone.slope * sqrt(sideways)) / miss.z, 0.0, cone.span);
    return sqrt(max(miss.x + h * (h * miss.z - 2.0 * miss.y), 0.0)) - cone.radius + h * cone.slope;
}

// Where the ray enters the cone grown by `growth`, or kNever: the earliest entry into any of its balls.
float entryInto(RoundCone cone, ConeRay ray, float growth) {
    vec3 miss = missOf(ray);
    float radius = cone.radius + growth;
    // The squared half chord through the ball at h is g + 2 f h - e h^2.
    float e = miss.z - cone.slope * cone.slope, f = miss.y - radius * cone.slope,
          g = radius * radius - miss.x;
    float halfChord = sqrt(max((f * f + e * g) * (1.0 + cone.lean * cone.lean), 0.0));
    bool wideEndHidesFlank = ray.tilt * cone.slope >= 0.0;
    e = wideEndHidesFlank || abs(e) < 1e-6 ? max(e, 1e-6) : e;
    float h = clamp((f - ray.tilt * halfChord) / e, 0.0, cone.span);
    float chord = g + h * (2.0 * f - h * (miss.z - cone.slope * cone.slope));
    return chord > 0.0 ? h * ray.tilt - ray.ahead - sqrt(chord) : kNever;
}

// On the outline a cone's range is uncertain by a few pixels, so there it gives way by this much to what is
// worn over it. `inside` is in pixels.
float givingWay(float fringe, float inside) { return 8.0 * fringe * clamp(1.1 - inside, 0.0, 1.0); }
