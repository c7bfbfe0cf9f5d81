// Lights each pixel of the figure and chain, once.
#include "frame.glsl"
#include "coverage.glsl"
#include "dome.glsl"
#include "face.glsl"
#include "lighting.glsl"
#include "shadow.glsl"
#include "surface.glsl"

uniform usampler2D surfaces;
uniform sampler2D chainShadow;
out vec4 color;

// Takes one cone out of a set of them, and returns its index.
int takeCone(inout int set) {
    int lowestBit = set & -set;
    set ^= lowestBit;
    return (floatBitsToInt(float(lowestBit)) >> 23) - 127;
}

// Where two fillets that share a cone run into each other, the field has a crease. Both sides agree on the
// normal once each mixes in the other's dome, with the weight that it has in its own fillet.
vec3 withKinDomes(Surface s, int kin, vec3 p, vec3 ray) {
    int parent = parts[s.part].parent;
    vec3 normal = s.normal * s.domeLength;
    while (kin != 0) {
        int index = takeCone(kin);
        RoundCone cone = parts[index].cone;
        int hub = parts[index].parent;
        bool isGrandparent = index < parent;
        float k = parts[isGrandparent ? parent : index].k;
        float hubWeight = hub == s.part ? 1.0 - s.parentWeight : s.parentWeight;

        vec3 offset = p - cone.start;
        float along = dot(offset, cone.axis), across = sqrt(max(dot(offset, offset) - along * along, 1e-12));
        float h = nearestSphere(cone, along, across), reach = length(vec2(along - h, across));
        float remoteness = sqrt(clamp(coneProfileSDF(cone, along, across) / k, 0.0025, 1.0));
        float weight = min(hubWeight * (1.0 - remoteness) / remoteness, 1.0 - remoteness);
        normal += weight * ballDome(offset - cone.axis * h, reach, ray, lens.bevel);
    }
    return normalize(normal);
}

Exposure exposureAt(Surface s, int near, vec3 view) {
    vec3 p = mat3(axes.toLight) * view, normal = mat3(axes.toLight) * s.normal;
    float blur = 2.0 * lens.pixel * view.z + kLeastBodyPenumbra * lens.height;
    float shadow = 0.0, occlusion = 0.0;
    while (near != 0) {
        Caster caster = casters[takeCone(near)];
        shadow = max(shadow, coneShadow(caster, p, studio.softness, blur));
        occlusion += coneOcclusion(caster, p, normal, kOcclusionReach);
    }

    vec3 inMap = (p - figure.chainShadowCorner) / figure.chainShadowSide;
    vec2 chain = textureLod(chainShadow, inMap.xy, 0.0).rg;
    // The map is sharp, so far behind the chain, where its shadow would have blurred away, it fades instead.
    float gap = chain.g - inMap.z;
    float behindChain = clamp(gap * 40.0, 0.0, 1.0) * clamp(1.1 - 40.0 * studio.softness * gap, 0.0, 1.0);

    float nearFloor = clamp(1.0 - heightAboveFloor(view) * 10.0 / lens.height, 0.0, 1.0);
    occlusion += 0.5 * nearFloor * nearFloor * (1.0 - dot(s.normal, studio.up));
    return Exposure((1.0 - eased(shadow)) * (1.0 - chain.r * behindChain), 1.0 / (1.0 + 1.8 * occlusion));
}

// How far inside the outline a pixel is, measured on the picture. A surface's own figure is exact only at
// the outline, and a few pixels in it can be too large where a limb points along the ray.
float measuredInside(Surface s, vec2 outward) {
    ivec2 start = ivec2(gl_FragCoord.xy), last = textureSize(surfaces, 0) - 1;
    vec2 stride = outward / max(max(abs(outward.x), abs(outward.y)), 1e-6);
    float walked = 0.0, gap = 0.04 * lens.height;
    Surface here = s;
    for (int i = 1; walked < figure.outlinePixels + 1.0 && i < 16; i++) {
        ivec2 offset = ivec2(round(stride * float(i)));
        Surface next = unpackSurface(texelFetch(surfaces, clamp(start + offset, ivec2(0), last), 0));
        if (next.range == 0.0 || next.range > here.range + gap)
            return min(s.inside, walked + min(here.inside, 1.0));
        if (next.range < here.range - gap) break;
        here = next;
        walked = dot(vec2(offset), normalize(stride));
    }
    return s.inside;
}

void main() {
    Surface s = unpackSurface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0));
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy)), p = ray * s.range;
#ifdef UNSHADOWED
    Exposure exposure = Exposure(1.0, 1.0);
#else
    Neighbours near = neighbours[s.part];
    s.normal = withKinDomes(s, near.kin, p, ray);
    Exposure exposure = exposureAt(s, near.shading, p);
#endif
    vec3 albedo = s.paint * s.paint;
    if (s.material == kFace && figure.overSkullRadius > 0.0) {
        vec3 at = normalize((p - figure.skull) * mat3(figure.skullLeft, figure.skullUp, figure.skullAhead));
        float blur = lens.pixel * p.z * figure.overSkullRadius * inversesqrt(max(-dot(s.normal, ray), 0.1));
        albedo = paintFace(albedo, figure.hair, figure.jaw, at, blur);
    }
    vec3 light = albedo * (kBrightestSteel * kBrightestSteel * exposure.ambient);
    if (s.material != kSteel)
        light = shadeSoft(studio, albedo, s.normal, ray, s.turn, exposure) +
                rimLight(studio, albedo, s.normal, ray, s.turn, exposure);
    vec2 outward = s.normal.xy - ray.xy * s.normal.z;
#ifdef OUTLINED
    float inside = s.material == kSteel ? s.inside : measuredInside(s, outward);
#else
    float inside = s.inside;
#endif
    float ink = studio.toon * clamp(1.0 + figure.outlinePixels - inside, 0.0, 1.0);
    color.rgb = mix(toScreen(light), vec3(0.13, 0.11, 0.15), ink) + dither(gl_FragCoord.xy);
    color.a = packCoverage(s.inside, outward);
}
