// Lights a surface in linear light. Nothing here reads a uniform.
#include "studio.glsl"

// How much of each light reaches a point, from 0 to 1.
struct Exposure {
    float key;
    float ambient;
};

// A step at `edge`, at least as wide as the `blur` that one pixel spans.
float softStep(float edge, float blur, float x) { return smoothstep(edge - blur, edge + blur, x); }

#ifndef STAGED
// What a mirror sees of the studio: the floor, a dark band under the horizon, the sky, the key lamp and tall
// white panels around the walls. `blur` is half the width of the reflected beam, in radians. The parts are
// mixed as square roots, so that blurring keeps the brightness that the eye sees.
vec3 surroundings(Lights s, vec3 direction, float blur, float keyShare) {
    float height = dot(direction, s.up), toKey = dot(direction, s.toLight);
    vec3 below = sqrt(s.ground) * mix(1.45, 0.55, softStep(-0.4, 0.4 + 0.5 * blur, height));
    vec3 color = mix(below, sqrt(s.sky) * (1.55 - 0.65 * height), softStep(-0.02, 0.7 * blur, height));
    float sideways = abs(dot(direction, cross(s.up, s.toLight)));
    float panels = (softStep(0.3, 0.6 * blur, sideways) - softStep(0.58, 0.6 * blur, sideways)) *
                   softStep(-0.1, 0.5 + blur, height);
    color = mix(color, sqrt(s.sky * 2.2 + 0.45 * s.key), 0.7 * panels);
    color += sqrt(s.key) * (keyShare * 0.6 * softStep(0.88, 0.4 * blur, toKey));
    return color * color;
}
#endif

vec3 shadeMetal(Lights s, vec3 tint, vec3 normal, vec3 ray, float turn, Exposure exposure) {
    float facing = clamp(-dot(normal, ray), 0.0, 1.0);
    float spanned = 1.4 * turn / max(facing, 0.5);
    vec3 mirror =
        surroundings(s, reflect(ray, normal), length(vec2(0.4 - 0.2 * s.gloss, spanned)), exposure.key);
    // A darker edge parts each link from the next, and from a pale floor.
    float edge = mix(0.3, 1.0, smoothstep(0.1, 0.8, facing + 0.3 * turn));
    vec3 light = mirror * (edge * exposure.ambient * mix(0.7, 1.0, exposure.key));
#ifndef NO_TOON
    // A cartoonist's metal is two tones and a glint.
    float toKey = dot(normal, s.toLight), lit = softStep(0.5, 0.12, exposure.key);
    vec3 drawn =
        1.1 * s.sky + s.key * lit *
                          (0.42 * softStep(0.15, 0.6 * turn + 0.01, toKey) +
                           0.9 * softStep(0.86, 0.6 * turn + 0.005, dot(reflect(ray, normal), s.toLight)));
    light = mix(light, drawn, s.toon);
#endif
    return tint * light;
}

vec3 shadeSoft(Lights s, vec3 albedo, vec3 normal, vec3 ray, float turn, Exposure exposure) {
    float facing = clamp(-dot(normal, ray), 0.0, 1.0), toKey = dot(normal, s.toLight);
    float wrapped = clamp((toKey + 0.3) / 1.3, 0.0, 1.0);
    float direct = wrapped * mix(wrapped, 1.0, wrapped) * exposure.key;
#ifndef NO_TOON
    float banded = 0.62 * softStep(-0.02, 0.6 * turn + 0.01, toKey) * softStep(0.5, 0.12, exposure.key);
    direct = mix(direct, banded, s.toon);
#endif

    // The sky, the floor's bounce, and a warm fill from beside the camera.
    vec3 around = 0.72 * mix(s.ground, s.sky, mix(0.5 + 0.5 * dot(normal, s.up), 0.7, s.toon));
    around += s.sky.bgr * (0.55 * mix(facing * facing, 0.7, s.toon));
    // A weaker lamp opposite the key gives the far side its form.
    float behind = max(2.0 * dot(normal, s.up) * dot(s.toLight, s.up) - toKey, 0.0) * (1.0 - wrapped);
    around += s.key * (0.55 * behind * (1.0 - s.toon));
    // Light that has bounced in a hollow, or scattered under the skin, has taken the colour twice.
    float open = mix(exposure.ambient, 1.0, s.toon);
    vec3 light = s.key * direct + around * (open + (1.0 - open) * 0.45 * albedo);
    light += s.key * albedo *
             (0.22 * (1.0 - direct) * open * clamp(0.7 + 0.5 * toKey, 0.0, 1.0) * (1.0 - s.toon) +
              0.22 * s.toon * (1.0 - direct));

    float offLamp = 1.0 - dot(reflect(ray, normal), s.toLight);
    float spread = 0.06 + 2.0 * turn * turn;
    float sheen = spread / (spread + offLamp);
    float lamp = exposure.key * (0.017 / spread * sheen * sheen * sheen + 0.07 * sheen);
    float grazing = (1.0 - facing) * (1.0 - facing);
    return albedo * light + (s.key * lamp + around * (0.25 * open * grazing * grazing)) * s.gloss;
}

// Light just inside the outline, all the way round, and strongest away from the key light. It dims in
// hollows.
vec3 rimLight(Lights s, vec3 albedo, vec3 normal, vec3 ray, float turn, Exposure exposure) {
    float facing = dot(normal, ray);
    float depth = 1.0 - sqrt(max(1.0 - facing * facing, 0.0));  // inside the outline, in radii
    // The glow falls off as a square, and is averaged over the depths that the pixel spans.
    float span = turn * abs(facing) + 1e-3;
    vec2 ends = max(1.0 - max(depth + vec2(-0.5, 0.5) * span, vec2(0.0, 0.5 * span)) / 0.115, 0.0);
    float glow =
        (ends.x * ends.x * ends.x - ends.y * ends.y * ends.y) * (0.115 / 3.0) / min(span, depth + 0.5 * span);
    float side = 0.65 - 0.35 * dot(normal, s.toLight) + 0.25 * dot(normal, s.up);
    return (0.17 + albedo) * vec3(0.92, 0.97, 1.08) * (s.rim * side * glow * exposure.ambient);
}

// `finish` is how matte, how metallic and how glowing the surface is. Vinyl is none of them.
vec3 shadeCoat(Lights s, vec3 albedo, vec3 finish, vec3 normal, vec3 ray, float turn, Exposure exposure) {
    Lights soft = s;
    soft.gloss *= 1.0 - finish.x;
    soft.rim *= 1.0 - 0.4 * finish.x - 0.6 * finish.y;
    vec3 light = mix(shadeSoft(soft, albedo, normal, ray, turn, exposure),
                     shadeMetal(s, albedo, normal, ray, turn, exposure), finish.y);
    light += rimLight(soft, albedo, normal, ray, turn, exposure);
    // A lamp is palest where it faces the eye.
    float facing = dot(normal, ray), core = facing * facing * facing * facing * (1.0 - s.toon);
    return mix(light, albedo * (1.15 + core) + 0.3 * core * max(albedo.r, max(albedo.g, albedo.b)), finish.z);
}

// Rolls highlights off above 0.8 and encodes for the screen.
vec3 toScreen(vec3 light) {
    vec3 over = max(light - 0.8, 0.0);
    light = max(light, 0.0) - over + 0.2 * over / (0.2 + over);
    // A fit to sRGB's curve that is within 0.3 of an 8-bit step, and takes no power.
    vec3 root = sqrt(light);
    return max(0.81648 * root + 0.31288 * sqrt(root) - 0.04963 * light - 0.08011, min(12.92 * light, 0.04));
}
