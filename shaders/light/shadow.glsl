// Soft shadows and ambient occlusion, each from a closed form instead of a march. Nothing here reads a
// uniform. `softness` is the tangent of the light's angular radius, and `blur` the least width of a penumbra.
#include "caster.glsl"
#include "sdf.glsl"

vec3 toLinkSpace(LinkPlace link, vec3 direction) {
    return vec3(dot(direction, link.x), dot(direction, link.y), dot(direction, cross(link.x, link.y)));
}

// The share of the light that the cone hides from `p`, in light space, as a straight ramp across the
// penumbra. Take the largest over the cones, and then ease it.
float coneShadow(Caster caster, vec3 p, float softness, float blur) {
    vec3 offset = p - caster.start;
    float h = clamp(dot(offset.xy, caster.bone.xy) / (dot(caster.bone.xy, caster.bone.xy) + 1e-12), 0.0, 1.0);
    vec3 toBone = caster.bone * h - offset;
    float radius = caster.radius + caster.radiusChange * h;
    float ramp = 0.5 + (radius - length(toBone.xy)) / (2.0 * softness * abs(toBone.z) + blur);
    // A cone level with the point is the one that it lies on, and one behind it hides nothing.
    return min(ramp, toBone.z / max(radius, 1e-6));
}

float eased(float ramp) { return smoothstep(0.0, 1.0, ramp); }

// The share of the sky that the cone's nearest ball hides from a surface that faces it, falling to 0 at
// `reach` radii from its centre, times the unit vector toward it.
vec3 towardCone(Caster caster, vec3 p, float reach) {
    vec3 offset = p - caster.start;
    float h = clamp(dot(offset, caster.bone) / (dot(caster.bone, caster.bone) + 1e-12), 0.0, 1.0);
    vec3 toBone = caster.bone * h - offset;
    float nearness = inversesqrt(dot(toBone, toBone) + 1e-12);
    float size = (caster.radius + caster.radiusChange * h) * nearness;
    float within = clamp((size * reach - 1.0) * (1.0 / (reach - 1.0)), 0.0, 1.0);
    return toBone * (nearness * within * (0.35 + 0.65 * size));
}

float coneOcclusion(Caster caster, vec3 p, vec3 normal, float reach) {
    return max(dot(normal, towardCone(caster, p, reach)), 0.0);
}

// The share of the sky that the nearest ball between two hides from a point of the floor. A ball is a centre
// and a radius, and +Y is up.
float floorContact(vec4 start, vec4 end, vec3 p) {
    vec3 bone = end.xyz - start.xyz;
    vec4 ball = mix(start, end, clamp(dot(p - start.xyz, bone) / (dot(bone, bone) + 1e-12), 0.0, 1.0));
    vec3 toBall = ball.xyz - p;
    float squared = max(dot(toBall, toBall) / (ball.w * ball.w), 1.0);
    float hidden = clamp(toBall.y / ball.w * inversesqrt(squared), 0.0, 1.0) / squared;
    return hidden * max(1.0 - squared / (kContactReach * kContactReach), 0.0);
}

const float kConeContact = 0.6, kLinkContact = 0.35;

// A factor on the floor's colour, from the sums of its shadows' squared ramps and of its contacts. The floor
// is sRGB, which is close to a power of the light, so a factor carries over as its root.
vec3 floorFactor(vec3 shade, vec2 sums) {
    return sqrt(mix(vec3(1.0), shade, eased(sqrt(sums.x))) / (1.0 + 3.0 * sums.y));
}

// The ambient light left by the figure's occlusion and the floor's. `height` is in figure heights.
float ambientLeft(float occlusion, float height, float upward) {
    float nearFloor = clamp(1.0 - 10.0 * height, 0.0, 1.0);
    return 1.0 / (1.0 + 1.8 * (occlusion + 0.5 * nearFloor * nearFloor * (1.0 - upward)));
}

// As coneShadow for a link, in the link's parent space. A wire thinner than its penumbra cannot hide all
// of the light.
float linkShadow(LinkPlace link, vec3 p, vec3 toLight, float softness, float blur) {
    vec3 origin = toLinkSpace(link, p - link.center), ray = toLinkSpace(link, toLight);
    float toLink = -dot(origin, ray);
    origin += ray * toLink;
    // Descend toward the ray's closest approach from the two places where it can pass the wire.
    float spread =
        min(link.r1 * inversesqrt(max(1.0 - ray.y * ray.y, 1e-4)), link.le + link.r1) * length(ray.xy);
    float miss = 1e9;
    for (int side = -1; side <= 1; side += 2) {
        float t = float(side) * spread;
        for (int i = 0; i < 2; i++) {
            vec3 q = origin + ray * t;
            vec2 fromBar = vec2(q.x, q.y - clamp(q.y, -link.le, link.le));
            t -= dot(vec3(fromBar * (1.0 - link.r1 * inversesqrt(dot(fromBar, fromBar) + 1e-12)), q.z), ray);
        }
        miss = min(miss, linkSDF(origin + ray * t, link.le, link.r1, link.r2));
    }
    float width = 2.0 * softness * max(toLink, 0.0) + blur;
    return clamp(0.5 - miss / width, 0.0, 1.0) * min(3.0 * link.r2 / width, 1.0);
}
