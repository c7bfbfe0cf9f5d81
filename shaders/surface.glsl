// What the march leaves in each pixel for the lighting, packed in four words.

struct Surface {
    float range;    // from the eye, along the ray
    vec3 normal;    // view space
    vec3 paint;     // the square root of the linear colour
    int material;
    float inside;   // pixels inside the grown outline, up to 16: below 1 it is the coverage
    float turn;     // radians that the normal turns through in a pixel, up to 1
    int steps;      // that the march took
    float swell;    // height that blending added, 1 at its most
};

uint packBytes(vec3 values, int last) {
    ivec3 bytes = ivec3(clamp(values, 0.0, 1.0) * 255.0 + 0.5);
    return uint(bytes.x | bytes.y << 8 | bytes.z << 16 | last << 24);
}

vec3 unpackBytes(uint word) { return vec3(ivec3(uvec3(word, word >> 8, word >> 16) & 255u)) / 255.0; }

// Normals are projected stereographically, which covers all that face the eye.
uvec4 packSurface(Surface s) {
    ivec2 normal = ivec2(clamp(s.normal.xy / (1.0 - s.normal.z), -2.0, 2.0) * 16383.0 + 32768.5);
    return uvec4(floatBitsToUint(s.range), uint(normal.x | normal.y << 16), packBytes(s.paint, s.material),
                 packBytes(vec3(sqrt(max(vec2(s.inside / 16.0, s.turn), 0.0)), s.swell), min(s.steps, 127)));
}

Surface unpackSurface(uvec4 words) {
    vec2 projected = (vec2(ivec2(words.y & 65535u, words.y >> 16)) - 32768.0) / 16383.0;
    float squared = dot(projected, projected);
    vec3 extra = unpackBytes(words.w);
    return Surface(uintBitsToFloat(words.x), vec3(2.0 * projected, squared - 1.0) / (1.0 + squared),
                   unpackBytes(words.z), int(words.z >> 24), extra.x * extra.x * 16.0, extra.y * extra.y,
                   int(words.w >> 24), extra.z);
}
