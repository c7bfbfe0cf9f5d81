// The face and hair, painted on the skull. C++ compiles this file too, under the rules of sdf.glsl.
#ifndef SHARED
#define SHARED
#endif

// The share of a pixel that a shape covers, from the distance to it.
SHARED float coverOf(float outside, float blur) { return clamp(0.5f - outside / blur, 0.0f, 1.0f); }

// Below zero under the hair: a cap that reaches down to the nape, with a fringe swept from a side parting.
SHARED float hairDistance(vec3 at) {
    float cap = length(vec3(0.55f * at.x, at.y - 0.5f, at.z + 0.75f)) - 1.14f;
    float longSweep = length(at - vec3(-0.3f, 0.84f, 0.45f)) - 0.7f;
    float shortSweep = length(at - vec3(0.72f, 0.6f, 0.35f)) - 0.5f;
    return min(0.7f * cap, min(longSweep, shortSweep));
}

// `at` is a unit vector from the skull's centre: +X is the figure's left, +Y up and +Z ahead. `blur` is the
// distance on it that one pixel spans. `jaw` is how far the chin hangs below the skull, in its diameters.
SHARED vec3 paintFace(vec3 skin, vec3 hair, float jaw, vec3 at, float blur) {
    float front = at.z > 0.0f ? 1.0f : 0.0f;
    float y = (at.y + 0.75f * jaw) / (1.0f + 0.3f * jaw);
    vec2 mirrored = vec2(abs(at.x), y);

    vec2 toCheek = (mirrored - vec2(0.55f, -0.33f)) * vec2(4.4f, 6.0f);
    float blush = max(1.0f - dot(toCheek, toCheek), 0.0f);
    skin *= 1.0f - vec3(0.0f, 0.36f, 0.3f) * (front * blush * blush);

    float eye = length((mirrored - vec2(0.33f, -0.08f)) * vec2(1.0f, 0.72f)) - 0.092f;
    // An arc with round ends.
    vec2 fromCentre = mirrored - vec2(0.0f, -0.19f);
    vec2 arcEnd = vec2(0.135f, -0.148f);
    bool pastEnd = fromCentre.x * arcEnd.y < fromCentre.y * arcEnd.x;
    float smile = (pastEnd ? length(fromCentre - arcEnd) : abs(length(fromCentre) - 0.2f)) - 0.018f;
    skin = mix(skin, vec3(0.022f, 0.014f, 0.016f), front * coverOf(min(eye, smile), blur));

    float glint = length(vec2(abs(at.x - 0.025f), y) - vec2(0.33f, -0.025f)) - 0.028f;
    skin = mix(skin, vec3(1.0f), front * coverOf(glint, blur));
    return mix(skin, hair, coverOf(hairDistance(at), blur));
}
