// Lights each pixel of the figure and chain, once.
#include "coverage.glsl"
#include "face.glsl"
#include "lighting.glsl"
#include "shadow.glsl"
#include "surface.glsl"

uniform usampler2D surfaces;
uniform sampler2D chainShadow;
out vec4 color;

Exposure exposureAt(vec3 view, vec3 viewNormal) {
#ifdef UNSHADOWED
    return Exposure(1.0, 1.0);
#else
    vec3 p = mat3(lens.toLight) * view, normal = mat3(lens.toLight) * viewNormal;
    float blur = 2.0 * lens.pixel * view.z + 0.008 * lens.height;
    float shadow = 0.0, occlusion = 0.0;
#define ADD_CASTER(i) shadow = max(shadow, coneShadow(casters[i], p, blur)); occlusion += coneOcclusion(casters[i], p, normal)
    EACH_CONE(ADD_CASTER)

    vec3 inMap = (p - figure.chainShadowCorner) / figure.chainShadowSide;
    vec2 chain = texture(chainShadow, inMap.xy).rg;
    float behindChain = clamp((chain.g - inMap.z) * 40.0, 0.0, 1.0);

    float nearFloor = clamp(1.0 - heightAboveFloor(view) * 10.0 / lens.height, 0.0, 1.0);
    occlusion += 0.5 * nearFloor * nearFloor * (1.0 - dot(viewNormal, studio.up));
    return Exposure((1.0 - eased(shadow)) * (1.0 - chain.r * behindChain), 1.0 / (1.0 + 1.3 * occlusion));
#endif
}

void main() {
    Surface s = unpackSurface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0));
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy)), p = ray * s.range;
    Exposure exposure = exposureAt(p, s.normal);
    vec3 albedo = s.paint * s.paint, light;
    if (s.material >= kSteel) {
        light = shadeMetal(studio, albedo, s.material == kIron ? 0.3 : 0.25 - 0.25 * studio.gloss, s.normal, ray, s.turn, exposure);
    } else {
        if (s.material == kFace && figure.overSkullRadius > 0.0) {
            vec3 at = normalize((p - figure.skull) * mat3(figure.skullLeft, figure.skullUp, figure.skullAhead));
            float blur = lens.pixel * p.z * figure.overSkullRadius * inversesqrt(max(-dot(s.normal, ray), 0.1));
            albedo = paintFace(albedo, at, blur);
        }
        light = shadeSoft(studio, albedo, s.normal, ray, s.turn, exposure) + rimLight(studio, albedo, s.normal, ray, s.turn);
    }
    float ink = studio.toon * clamp(1.0 + figure.outlinePixels - s.inside, 0.0, 1.0);
    color.rgb = mix(toScreen(light), vec3(0.13, 0.11, 0.15), ink) + dither(gl_FragCoord.xy);
    color.a = packCoverage(s.inside, s.normal.xy - ray.xy * s.normal.z);
}
