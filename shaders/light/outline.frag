// The toon look's ink, just inside every outline. The first pass finds the pixels that an outline runs
// through. The second hands each pixel the one in its row that inks it most, and the third looks along the
// column and inks it.
#include "surface.glsl"

uniform usampler2D outlines;

const float kFarthestReach = 16.0;  // pixels

struct Seed {
    float reach;  // pixels within which it inks; 0 for no seed
    float depth;  // it does not ink what lies behind this
    int column;   // from the pixel that holds it
};

// From 0 to 1 through any crowd, and finest through the figure.
float depthOf(float range) {
    float heights = (range - length(figure.middle)) / lens.height;
    return 0.5 + 0.5 * heights / (abs(heights) + 3.0);
}

uint packSeed(Seed seed) {
    return toBits(seed.reach / kFarthestReach, 0, 10) | toBits(seed.depth, 10, 16) |
           uint(seed.column + 32) << 26;
}

Seed seedAt(vec2 pixel) {
    uint word = wordsIn(outlines, pixel).r;
    return Seed(fromBits(word, 0, 10) * kFarthestReach, fromBits(word, 10, 16), int(word >> 26) - 32);
}

// The most ink, in pixels, that a seed along a line through the pixel gives it.
float searchAlong(ivec2 along, out Seed best) {
    vec2 pixel = gl_FragCoord.xy;
    float depth = depthOf(surfaceAt(pixel).range), most = 0.0;
    best = Seed(0.0, 0.0, 0);
    int reach = int(figure.outlinePixels + 1.0);
    for (int i = -reach; i <= reach; i++) {
        Seed seed = seedAt(pixel + vec2(along * i));
        seed.column += along.x * i;
        float ink = seed.reach - length(vec2(seed.column, along.y * i));
        if (ink > most && depth <= seed.depth) most = ink, best = seed;
    }
    return most;
}

float facingAt(vec2 pixel) { return -dot(surfaceAt(pixel).normal, normalize(rayThrough(pixel))); }

#ifdef COLUMNS
out vec4 color;

// Under a chin the surface turns almost out of sight and back, with no outline. A cartoonist draws a line
// there, along the bottom of the dip in how much it faces the eye (DeCarlo and others' suggestive contours).
float suggestedInk(vec2 pixel) {
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy));
    Surface s = surfaceAt(pixel);
    vec2 outward = normalize(s.normal.xy - ray.xy * s.normal.z + 1e-6);
    vec2 stride = round(outward * (figure.outlinePixels + 0.8));
    float before = facingAt(pixel - stride), here = facingAt(pixel), after = facingAt(pixel + stride);
    float bend = before + after - 2.0 * here, toDip = 0.5 * (before - after) / max(bend, 1e-4);
    float lowest = here - 0.25 * (before - after) * toDip;
    float width =
        figure.outlinePixels *
        (1.0 - smoothstep(0.42, 0.62, lowest + 0.25 * smoothstep(-0.5, -0.1, dot(s.normal, studio.up)))) *
        smoothstep(0.005, 0.03, bend);
    float fromDip = abs(toDip * dot(stride, outward));
    return s.mixedLength < 0.998 ? clamp(0.5 * width + 0.5 - fromDip, 0.0, min(width, 1.0)) : 0.0;
}

void main() {
    Seed seed;
    color = vec4(kInk, clamp(searchAlong(ivec2(0, 1), seed), suggestedInk(gl_FragCoord.xy), 1.0));
}
#elif defined(ROWS)
out uint word;

void main() {
    Seed seed;
    searchAlong(ivec2(1, 0), seed);
    word = packSeed(seed);
}
#else
out uint word;

void main() {
    vec2 pixel = gl_FragCoord.xy;
    Surface s = surfaceAt(pixel);
    vec2 outward = vec2(stepOf(s.outward));
    float beside = surfaceAt(pixel + outward).range, beyond = surfaceAt(pixel + 2.0 * outward).range;
    // A ray that is just inside the outline hits well before it passes it.
    float early =
        min(2.0 * max(s.inside - 0.5, 0.0) / max(facingAt(pixel), 0.01), 12.0) * lens.pixel * s.range;
    float gap = min(beside, beyond) == 0.0 ? lens.height : max(beside, beyond) - s.range - early;
    // A line narrows where its surface sinks into the one behind. A wire is too narrow for a whole line.
    float taper =
        s.inside < kDeepestInside - 0.01 ? mix(0.4, 1.0, smoothstep(0.0, 0.03 * lens.height, gap)) : 0.0;
    float width = figure.outlinePixels * (s.solid == kLinkSolid ? 0.3 : 1.0);
    word = packSeed(Seed(taper > 0.0 && gap > 0.0 ? taper * width + 1.0 - s.inside : 0.0,
                         depthOf(s.range + early + min(0.5 * gap, 0.03 * lens.height)), 0));
}
#endif
