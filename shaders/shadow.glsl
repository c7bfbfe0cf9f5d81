// Soft shadows and ambient occlusion, each from a closed form instead of a march. All is in light space.
#include "frame.glsl"

// Where on the bone, from 0 to 1, the ray toward the light passes closest.
float shadowingPoint(Caster caster, vec3 offset) {
    return clamp(dot(offset.xy, caster.bone.xy) * caster.overShadowLengthSquared, 0.0, 1.0);
}

// The share of the light that the cone hides, as a straight ramp across the penumbra, which widens with
// the distance to the cone. `blur` is the least width.
float coneShadow(Caster caster, vec3 p, float blur) {
    vec3 offset = p - caster.start;
    float h = shadowingPoint(caster, offset);
    vec3 toBone = caster.bone * h - offset;
    float radius = caster.radius + caster.radiusChange * h;
    float ramp = 0.5 + (radius - length(toBone.xy)) / (2.0 * studio.softness * abs(toBone.z) + blur);
    // A cone level with the point is the one that it lies on, and one behind it hides nothing.
    return min(ramp, toBone.z * caster.overRadius);
}

// The share of the sky that the cone's nearest ball hides.
float coneOcclusion(Caster caster, vec3 p, vec3 normal) {
    vec3 offset = p - caster.start;
    float h = clamp(dot(offset, caster.bone) * caster.overLengthSquared, 0.0, 1.0);
    vec3 toBone = caster.bone * h - offset;
    float radius = caster.radius + caster.radiusChange * h;
    float nearness = inversesqrt(dot(toBone, toBone) + 1e-12), size = radius * nearness;
    return max(dot(normal, toBone), 0.0) * nearness * size * size;
}

// As coneShadow for a link, in view space. A wire thinner than its penumbra cannot hide all the light.
float linkShadow(LinkPlace link, vec3 p, float blur) {
    vec3 origin = toLinkSpace(link, p - link.center), ray = toLinkSpace(link, studio.toLight);
    float toLink = -dot(origin, ray);
    origin += ray * toLink;
    // Descend toward the ray's closest approach from the two places where it can pass the wire.
    float spread = min(link.r1 * inversesqrt(max(1.0 - ray.y * ray.y, 1e-4)), link.le + link.r1) * sqrt(1.0 - ray.z * ray.z);
    float miss = 1e9;
    for (int side = -1; side <= 1; side += 2) {
        float t = float(side) * spread;
        for (int i = 0; i < 2; i++) {
            vec3 q = origin + ray * t;
            vec2 fromBar = vec2(q.x, q.y - clamp(q.y, -link.le, link.le));
            vec3 offset = vec3(fromBar * (1.0 - link.r1 * inversesqrt(dot(fromBar, fromBar) + 1e-12)), q.z);
            t -= dot(offset, ray);
        }
        miss = min(miss, linkSDF(origin + ray * t, link.le, link.r1, link.r2));
    }
    float width = 2.0 * studio.softness * max(toLink, 0.0) + blur;
    return clamp(0.5 - miss / width, 0.0, 1.0) * min(3.0 * link.r2 / width, 1.0);
}

float eased(float ramp) { return smoothstep(0.0, 1.0, ramp); }
