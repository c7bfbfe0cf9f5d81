// What the march leaves in each pixel for the lighting, packed in four words.
#include "frame.glsl"

const float kBrightestSteel = 1.25;

struct Surface {
    float range;  // from the eye, along the ray
    vec3 normal;  // view space
    vec3 paint;   // the square root of the linear colour; for steel, of its light, over kBrightestSteel
    int material;
    int part;            // kNoPart for a link
    float inside;        // pixels inside the grown outline, up to 16: below 1 it is the coverage
    float turn;          // radians that the normal turns through in a pixel, up to 1
    int steps;           // that the march took
    float parentWeight;  // of a part: its parent's share in the blend
    float domeLength;    // of a part: the length of its two domes' mix, before it was made a unit
};

uint packBytes(vec3 values, int last) {
    ivec3 bytes = ivec3(clamp(values, 0.0, 1.0) * 255.0 + 0.5);
    return uint(bytes.x | bytes.y << 8 | bytes.z << 16 | last << 24);
}

vec3 unpackBytes(uint word) { return vec3(ivec3(uvec3(word, word >> 8, word >> 16) & 255u)) / 255.0; }

// Normals are projected stereographically, which covers all that face the eye, in 12 bits a side.
uvec4 packSurface(Surface s) {
    ivec2 normal = ivec2(clamp(s.normal.xy / (1.0 - s.normal.z), -2.0, 2.0) * 1023.0 + 2048.5);
    vec3 extra = vec3(sqrt(max(vec2(s.inside / 16.0, s.turn), 0.0)), s.parentWeight);
    return uvec4(floatBitsToUint(s.range),
                 uint(normal.x | normal.y << 12 | int(s.domeLength * 127.0 + 0.5) << 24),
                 packBytes(s.paint, s.material | s.part << 2), packBytes(extra, min(s.steps, 127)));
}

Surface unpackSurface(uvec4 words) {
    Surface s;
    s.range = uintBitsToFloat(words.x);
    vec2 projected = (vec2(ivec2(uvec2(words.y, words.y >> 12) & 4095u)) - 2048.0) / 1023.0;
    float squared = dot(projected, projected);
    s.normal = vec3(2.0 * projected, squared - 1.0) / (1.0 + squared);
    s.domeLength = float(int(words.y >> 24)) / 127.0;
    s.paint = unpackBytes(words.z);
    s.material = int(words.z >> 24) & 3;
    s.part = int(words.z >> 26) & kNoPart;
    vec3 extra = unpackBytes(words.w);
    s.inside = extra.x * extra.x * 16.0;
    s.turn = extra.y * extra.y;
    s.steps = int(words.w >> 24);
    s.parentWeight = extra.z;
    return s;
}
