// Lights each pixel of the figure and chain, or with EXTRAS each of the extras, once.
#include "frame.glsl"
#include "neighbour_layout.glsl"
#include "vicinity.glsl"
#include "dome.glsl"
#include "extra_shade.glsl"
#include "stage_light.glsl"
#include "sculpt_occlusion.glsl"
#include "sculpt_shadow.glsl"
#include "shadow.glsl"

uniform sampler2D facePaint;
uniform sampler2D chainShadow;
uniform usampler2D neighbourTable;
out vec4 color;

// Takes one cone out of a set of them, and returns its index.
int takeCone(inout int set) {
    int lowestBit = set & -set;
    set ^= lowestBit;
    return (floatBitsToInt(float(lowestBit)) >> 23) - 127;
}

ivec4 tableEntry(int index) {
    const float kEntry = 1.0 / float(kFirstNeighbours + kSolidSlots);
    return ivec4(textureLod(neighbourTable, vec2((float(index) + 0.5) * kEntry, 0.5), 0.0));
}

vec3 packedPlace(vec3 view) { return mat3(axes.toLight) * (view - figure.middle) * figure.packedPerMetre; }

// Fetching is what costs llvmpipe most, and unpacking is what costs a GPU. So the casters are taken in one
// form or the other, with places and lengths to match.
#ifdef SOFTWARE
Caster casterAt(int cone) {
    ivec4 words = tableEntry(cone);
    vec4 start = vec4(words << 16 >> 16), bone = vec4(words >> 16);
    return Caster(start.xyz, start.w, bone.xyz, bone.w);
}
vec3 casterPlace(vec3 view) { return packedPlace(view); }
float casterLength(float metres) { return metres * figure.packedPerMetre; }
#else
Caster casterAt(int cone) { return casters[cone]; }
vec3 casterPlace(vec3 view) { return mat3(axes.toLight) * view; }
float casterLength(float metres) { return metres; }
#endif

RoundCone coneOf(Caster caster) {
    float squared = dot(caster.bone, caster.bone) + 1e-12, perLength = inversesqrt(squared);
    float slope = -caster.radiusChange * perLength;
    return RoundCone(caster.start, caster.radius, caster.bone * perLength, squared * perLength, slope,
                     slope * inversesqrt(max(1.0 - slope * slope, 1e-12)));
}

// Of the solid's neighbours, those that reach the point.
Neighbours neighboursAt(Surface s, vec3 view) {
    ivec2 column = clamp(ivec2(packedPlace(view).xy * (1.0 / kColumnWidth) + 0.5 * float(kColumnsInSide)), 0,
                         kColumnsInSide - 1);
    ivec4 sets = tableEntry(kFirstNeighbours + s.solid);
    // In its fillet a cone shades its own surface.
    sets.xy |= s.parentWeight > 0.0 && s.solid < kConeSlots ? 1 << (s.solid & 31) : 0;
    sets.xyz &= tableEntry(kFirstColumn + column.y * kColumnsInSide + column.x).xyz;
    return Neighbours(sets.x, sets.y, sets.z, sets.w);
}

// In the casters' space.
vec3 withKin(Surface s, Neighbours near, vec3 p, vec3 normal) {
    int kin = near.kin;
    normal *= s.mixedLength;
    float perPacked = casterLength(1.0 / figure.packedPerMetre);
    while (kin != 0) {
        int index = takeCone(kin), blend = blends[index].x;
        bool isGrandparent = index < (near.parentBlend & 255);
        float k = float((isGrandparent ? near.parentBlend : blend) >> 8) * perPacked;
        float hubWeight = (blend & 255) == s.solid ? 1.0 - s.parentWeight : s.parentWeight;
        normal += kinNormal(coneOf(casterAt(index)), k, hubWeight, p);
        if (kTestsAtFoot && kin == 0) break;
    }
    return normalize(normal);
}

// `backing` is how much of a cone lies close behind the point, as the eye sees it.
Exposure exposureAt(Surface s, Neighbours sets, vec3 view, vec3 ray, out float backing) {
    vec3 p = mat3(axes.toLight) * view, normal = mat3(axes.toLight) * s.normal;
    vec3 behind = mat3(axes.toLight) * (ray - s.normal * dot(s.normal, ray));
    vec3 place = casterPlace(view);
    float blur = casterLength(2.0 * lens.pixel * view.z + kLeastBodyPenumbra * lens.height);
    float shadow = max(-normal.z, 0.0), occlusion = 0.0;
    backing = 0.0;
    int near = sets.shadowing | sets.occluding;
    while (near != 0) {
        Caster caster = casterAt(takeCone(near));
        shadow = max(shadow, coneShadow(caster, place, studio.softness, blur));
        occlusion += coneOcclusion(caster, place, normal, kOcclusionReach);
        backing = max(backing, coneOcclusion(caster, place, behind, kOcclusionReach));
        if (kTestsAtFoot && near == 0) break;
    }

#ifdef DRESSED
    shadow = max(shadow, sculptShadow(p, normal));
    occlusion += sculptOcclusion(gl_FragCoord.xy, s.range);
#endif

#ifdef CROWDED
    shadow = max(shadow, extraShadows(view, s.normal).x);
#endif

    vec3 inMap = (p - figure.chainShadowCorner) * (1.0 / figure.chainShadowSide);
    vec2 chain = textureLod(chainShadow, inMap.xy, 0.0).rg;
    // The map is sharp, so far behind the chain, where its shadow would have blurred away, it fades instead.
    float gap = chain.g - inMap.z;
    float behindChain = clamp(gap * 40.0, 0.0, 1.0) * clamp(1.1 - 40.0 * studio.softness * gap, 0.0, 1.0);

    float ambient = ambientLeft(occlusion, heightAboveFloor(view) / lens.height, dot(s.normal, studio.up));
    return Exposure((1.0 - eased(shadow)) * (1.0 - chain.r * behindChain), ambient);
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    Surface s = surfaceAt(pixel);
    Vicinity vicinity = vicinityOf(pixel);
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy)), p = ray * s.range;
    float backing = 0.0;
#ifdef UNSHADOWED
    Exposure exposure = Exposure(1.0, 1.0);
#elif defined(EXTRAS)
    vec2 shadows = extraShadows(p, s.normal);
    Exposure exposure = Exposure(
        1.0 - eased(max(shadows.x, shadows.y)),
        ambientLeft(1.0 - s.mixedLength, heightAboveFloor(p) / lens.height, dot(s.normal, studio.up)));
#else
#ifdef CROWDED
    if (s.solid >= kSolidSlots) discard;
    s.solid = min(s.solid, kLinkSolid);
#endif
    Neighbours near = neighboursAt(s, p);
    s.normal = withKin(s, near, casterPlace(p), mat3(axes.toLight) * s.normal) * mat3(axes.toLight);
    Exposure exposure = exposureAt(s, near, p, ray, backing);
#endif
    s.normal = shadingNormal(s.normal, ray, vicinity.turn);
    // llvmpipe fetches either way, so other pixels ask for a texel that is in its cache.
    bool isFace = s.face > 0.0 && figure.hasFace != 0;
    vec3 paint = mix(s.paint, texelFetch(facePaint, ivec2(pixel * float(isFace)), 0).rgb, bvec3(isFace));
#ifndef DRESSED
    s.finish = vec3(0.0);
#endif
    // A thumb that faces the eye has the hand right behind its outline, where a rim would draw a ring.
    Lights lights = studioLights();
    lights.rim *= 1.0 - 0.88 * smoothstep(0.1, 0.3, backing);
    vec3 light = s.solid == kLinkSolid
                     ? paint * paint * (kBrightestSteel * kBrightestSteel * exposure.ambient)
                     : shadeCoat(lights, paint * paint, s.finish, s.normal, ray, vicinity.turn, exposure);
    color = vec4(
        toScreenAt(p, light, paint * paint, s.finish, s.normal, exposure.ambient) + dither(gl_FragCoord.xy),
        vicinity.alpha);
}
