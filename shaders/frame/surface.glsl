// What the march leaves in each pixel for the lighting, packed in four words.
#include "frame.glsl"
#include "coverage.glsl"
#include "texels.glsl"

const float kBrightestSteel = 1.25;
const float kDeepestInside = 1.26;  // pixels
const float kTie = 1e-5;            // figure heights: surfaces nearer to each other than this coincide

struct Surface {
    float range;  // from the eye, along the ray; 0 where nothing was hit
    vec3 normal;  // view space; the lighting makes a dome of it
    vec3 paint;   // the square root of the linear colour; for a link, of its light, over kBrightestSteel
    vec3 finish;  // as `shadeCoat` takes it
    float face;   // the share of the pixel that the face may be painted on
    int solid;
    float inside;        // pixels inside the grown outline: below 1 it is the coverage
    int outward;         // the eighth of a turn that points out of the outline
    int steps;           // that the march took; kept only in place of the paint, for inspection
    float parentWeight;  // the parent's share in the blend
    float mixedLength;   // the length of the blend's mix of normals, before it was made a unit
};

int outwardEighth(vec3 normal, vec3 ray) { return eighthOf(normal.xy - ray.xy * normal.z); }

// A share from 0 to 1 in `count` bits of a word, from bit `first`.
uint toBits(float share, int first, int count) {
    return uint(int(clamp(share, 0.0, 1.0) * float((1 << count) - 1) + 0.5) << first);
}

float fromBits(uint word, int first, int count) {
    return float(int(word >> first) & (1 << count) - 1) * (1.0 / float((1 << count) - 1));
}

// Normals are projected stereographically, which covers all that face the eye.
uvec4 packSurface(Surface s) {
    vec2 normal = s.normal.xy * (0.25 / (1.0 - s.normal.z)) + 0.5;
    return uvec4(floatBitsToUint(s.range),
                 toBits(normal.x, 0, 12) | toBits(normal.y, 12, 12) | toBits(s.parentWeight, 24, 8),
                 toBits(s.paint.r, 0, 8) | toBits(s.paint.g, 8, 8) | toBits(s.paint.b, 16, 8) |
                     toBits(s.inside * (1.0 / kDeepestInside), 24, 6) | toBits(s.face, 30, 2),
                 uint(s.solid | s.outward << 10) | toBits(s.mixedLength, 13, 8) | toBits(s.finish.x, 21, 3) |
                     toBits(s.finish.y, 24, 4) | toBits(s.finish.z, 28, 4));
}

vec2 projectedNormal(uvec4 words) {
    return 4.0 * vec2(fromBits(words.y, 0, 12), fromBits(words.y, 12, 12)) - 2.0;
}

Surface unpackSurface(uvec4 words) {
    vec2 projected = projectedNormal(words);
    float squared = dot(projected, projected);
    return Surface(uintBitsToFloat(words.x), vec3(2.0 * projected, squared - 1.0) * (1.0 / (1.0 + squared)),
                   vec3(fromBits(words.z, 0, 8), fromBits(words.z, 8, 8), fromBits(words.z, 16, 8)),
                   vec3(fromBits(words.w, 21, 3), fromBits(words.w, 24, 4), fromBits(words.w, 28, 4)),
                   fromBits(words.z, 30, 2), int(words.w) & 1023, fromBits(words.z, 24, 6) * kDeepestInside,
                   int(words.w) >> 10 & 7, 0, fromBits(words.y, 24, 8), fromBits(words.w, 13, 8));
}

uniform usampler2D surfaces;

uvec4 wordsAt(vec2 pixel) { return wordsIn(surfaces, pixel); }

Surface surfaceAt(vec2 pixel) { return unpackSurface(wordsAt(pixel)); }
