// The face, painted on the front of the skull.

// `at` is a unit vector from the skull's centre: +X is the figure's left, +Y up and +Z ahead.
// `blur` is the distance on it that one pixel spans.
vec3 paintFace(vec3 skin, vec3 at, float blur) {
    float front = step(0.0, at.z);
    vec2 mirrored = vec2(abs(at.x), at.y);

    vec2 toCheek = (mirrored - vec2(0.56, -0.29)) * vec2(4.4, 6.0);
    float blush = max(1.0 - dot(toCheek, toCheek), 0.0);
    skin *= 1.0 - vec3(0.0, 0.36, 0.3) * (front * blush * blush);

    float eye = length((mirrored - vec2(0.34, -0.03)) * vec2(1.0, 0.7)) - 0.092;
    // An arc with round ends.
    vec2 fromCentre = mirrored - vec2(0.0, -0.15);
    vec2 arcEnd = vec2(0.125, -0.156);
    float smile = (fromCentre.x * arcEnd.y < fromCentre.y * arcEnd.x ? distance(fromCentre, arcEnd) : abs(length(fromCentre) - 0.2)) - 0.018;
    skin = mix(skin, vec3(0.022, 0.014, 0.016), front * clamp(0.5 - min(eye, smile) / blur, 0.0, 1.0));

    float glint = length(vec2(abs(at.x - 0.025), at.y) - vec2(0.34, 0.025)) - 0.028;
    return mix(skin, vec3(1.1), front * clamp(0.5 - glint / blur, 0.0, 1.0));
}
