// Lights a surface in linear light. Nothing here reads a uniform.
#include "studio.glsl"

// How much of each light reaches a point, from 0 to 1.
struct Exposure {
    float key;
    float ambient;
};

// A step at `edge`, at least as wide as the `blur` that one pixel spans.
float softStep(float edge, float blur, float x) { return smoothstep(edge - blur, edge + blur, x); }

// What a mirror sees of the studio: the floor, a dark band at the horizon, the sky and two lamps.
// `blur` is the width of the reflected beam, in radians.
vec3 surroundings(Studio s, vec3 direction, float blur, float keyShare) {
    float height = dot(direction, s.up), toKey = dot(direction, s.toLight);
    vec3 below = s.ground * mix(0.75, 0.05, smoothstep(-1.0 - blur, -0.3 + blur, height));
    vec3 color = mix(below, s.sky * (2.6 - 1.4 * height), softStep(0.12, 0.05 + blur, height));
    float lampSpread = 0.04 + 0.5 * blur;
    color += s.key * (keyShare * 4.0 * softStep(0.86, lampSpread, toKey) / (1.0 + blur));
    return color + s.sky * 1.5 * softStep(0.75, lampSpread, height - toKey);
}

vec3 shadeMetal(Studio s, vec3 tint, float roughness, vec3 normal, vec3 ray, float turn, Exposure exposure) {
    vec3 mirror = surroundings(s, reflect(ray, normal), roughness + turn, exposure.key);
    return tint * mirror * exposure.ambient * mix(0.75, 1.0, exposure.key);
}

vec3 shadeSoft(Studio s, vec3 albedo, vec3 normal, vec3 ray, float turn, Exposure exposure) {
    float facing = clamp(-dot(normal, ray), 0.0, 1.0), toKey = dot(normal, s.toLight);
    float wrapped = clamp((toKey + 0.3) / 1.3, 0.0, 1.0);
    float direct = wrapped * mix(wrapped, 1.0, wrapped) * exposure.key;
    float banded = 0.8 * softStep(0.12, 0.6 * turn + 0.01, toKey) * softStep(0.5, 0.12, exposure.key);
    direct = mix(direct, banded, s.toon);

    vec3 around = mix(s.ground, s.sky, mix(0.5 + 0.5 * dot(normal, s.up), 0.7, s.toon)) * mix(0.85 + 0.3 * facing, 1.0, s.toon);
    // Light that has bounced in a hollow, or scattered under the skin, has taken the colour twice.
    float open = mix(exposure.ambient, 1.0, s.toon);
    vec3 light = s.key * direct + around * (open + (1.0 - open) * 0.45 * albedo);
    light += s.key * albedo * (0.2 * (1.0 - direct) * open * clamp(0.7 + 0.5 * toKey, 0.0, 1.0) * (1.0 - s.toon));

    float offLamp = 1.0 - dot(reflect(ray, normal), s.toLight);
    float spread = 0.045 + 2.0 * turn * turn;
    float sheen = spread / (spread + offLamp);
    float grazing = (1.0 - facing) * (1.0 - facing);
    vec3 gloss = s.key * (exposure.key * (0.3 * 0.045 / spread * smoothstep(0.3, 0.85, sheen) + 0.12 * sheen)) + around * (0.25 * open * grazing * grazing);
    return albedo * light + gloss * s.gloss;
}

// Light just inside the outline, all the way round, and strongest away from the key light.
vec3 rimLight(Studio s, vec3 albedo, vec3 normal, vec3 ray, float turn) {
    float facing = dot(normal, ray);
    float depth = 1.0 - sqrt(max(1.0 - facing * facing, 0.0));  // inside the outline, in radii
    float width = 0.12 + turn;
    float glow = clamp(1.0 - depth / width, 0.0, 1.0);
    float side = 0.65 - 0.35 * dot(normal, s.toLight) + 0.25 * dot(normal, s.up);
    return (0.3 + 0.6 * albedo) * vec3(0.92, 0.97, 1.08) * (s.rim * side * glow * glow);
}

// Rolls highlights off above 0.8 and encodes for the screen.
vec3 toScreen(vec3 light) {
    vec3 over = max(light - 0.8, 0.0);
    light = max(light, 0.0) - over + 0.2 * over / (0.2 + over);
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}
