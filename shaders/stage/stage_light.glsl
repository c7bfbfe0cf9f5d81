// lighting.glsl, for a surface that may stand on a stage. In the studio all that is added here drops out.
#include "air.glsl"

#ifdef STAGED
// What a mirror sees of the stage: its ground, the skyline in the haze, the sky, the sun and a ring of lamps.
vec3 surroundings(Lights s, vec3 direction, float blur, float keyShare) {
    float height = dot(direction, s.up), sideways = dot(direction, cross(s.up, s.toLight));
    float ridge = 0.1 + 0.16 * abs(abs(sideways) - 0.4), width = 0.5 * blur;
    vec3 color = mix(1.3 * sqrt(s.ground), 0.8 * air.skyline, smoothstep(-0.2 - width, width, height));
    vec3 sky = max(mix(air.haze, air.zenith, clamp(1.3 * height - 0.2, 0.0, 1.0)), 1.1 * sqrt(s.sky));
    color = mix(color, 1.1 * sky, smoothstep(ridge - width, ridge + width, height));
    color +=
        sqrt(s.key) * (keyShare * 0.75 * smoothstep(0.84 - width, 0.9 + width, dot(direction, s.toLight)));
#ifdef LAMPS
    vec2 fromLamp = vec2(abs(sideways) - 0.45, height - 0.25) / (0.12 + blur);
    color += sqrt(air.lamp) * (0.5 * max(1.0 - dot(fromLamp, fromLamp), 0.0));
#endif
    return color * color;
}
#endif

#include "lighting.glsl"

// The floor's map is quicker to read, but its eight bits would show as bands on a smooth surface.
uniform sampler2D fineLampMap;

// What the lamps add to a point in view space. `finish` is as `shadeCoat` takes it.
vec3 lampLight(vec3 albedo, vec3 finish, vec3 normal, vec3 view, float ambient) {
#ifdef LAMPS
    Lamplight lamps = lamplightAt(fineLampMap, overFloor(view));
    float below = air.lampHeight - heightAboveFloor(view) * air.overUnit;
    vec3 toLamp = (air.across.xyz * lamps.toward.x + air.along.xyz * lamps.toward.y) / air.overUnit;
    toLamp = normalize(toLamp + studio.up * below + 1e-4);
    float facing = clamp(0.3 + 0.7 * dot(normal, toLamp), 0.0, 1.0);
    float glint = max(dot(reflect(normalize(view), normal), toLamp), 0.0);
    glint *= glint;
    glint *= glint * glint * glint;
    vec3 shine = mix(vec3(0.12 * glint * (1.0 - finish.x) * studio.gloss), 1.5 * albedo, finish.y) * glint;
    return air.lamp * (albedo * (facing * (1.0 - 0.6 * finish.y)) + shine) *
           (lamps.strength * ambient * (1.0 - finish.z) * 1.5 / (1.0 + 0.6 * below * below));
#else
    return vec3(0.0);
#endif
}

// From the light of the key and the surroundings to sRGB: adds the lamps, and then the haze, which what glows
// shines through.
vec3 toScreenAt(vec3 view, vec3 light, vec3 albedo, vec3 finish, vec3 normal, float ambient) {
    vec3 color = toScreen(light + lampLight(albedo, finish, normal, view, ambient));
#ifdef STAGED
    float haze = hazeAt(overFloor(view));
    // The haze lies low. Above it, what is far off takes the colour of the skyline behind it.
    float height = heightAboveFloor(view) * air.overUnit;
    return mix(color, mix(air.haze, air.skyline, height / (abs(height) + 0.3)),
               haze * mix(1.0, haze * haze, finish.z));
#else
    return color;
#endif
}
