// What a pixel learns from the four around it.
#include "dome.glsl"
#include "surface.glsl"

struct Vicinity {
    float turn;   // radians that the normal turns through in a pixel, up to 1
    float alpha;  // for the edge pass
};

// The square of the turn between two pixels' normals, as they are projected.
float turnBetween(uvec4 a, uvec4 b) {
    vec2 change = projectedNormal(a) - projectedNormal(b);
    return dot(change, change);
}

// Where two surfaces cut, or one has a sharp edge, the range has a kink along a row of pixels. Its second
// differences at the pixels on either side divide the kink by how near each is, which gives their coverage.
Vicinity vicinityOf(vec2 pixel) {
    uvec4 here = wordsAt(pixel);
    uvec4 left = wordsAt(pixel - vec2(1.0, 0.0)), right = wordsAt(pixel + vec2(1.0, 0.0));
    uvec4 below = wordsAt(pixel - vec2(0.0, 1.0)), above = wordsAt(pixel + vec2(0.0, 1.0));
    Surface s = unpackSurface(here);
    vec4 rises = uintBitsToFloat(uvec4(left.x, below.x, right.x, above.x)) - s.range;
    vec4 turns = vec4(turnBetween(here, left), turnBetween(here, below), turnBetween(here, right),
                      turnBetween(here, above));
    vec2 bends = rises.xy + rises.zw, ownTurns = min(turns.xy, turns.zw);
    float turn = min(sqrt(max(ownTurns.x, ownTurns.y)) * (1.0 - s.normal.z), 1.0);

    bool acrossRows = abs(bends.y) > abs(bends.x),
         isAfter = acrossRows ? turns.w > turns.y : turns.z > turns.x;
    int toward = (acrossRows ? 2 : 0) + (isAfter ? 0 : 4);
    vec2 nextRises = isAfter ? rises.zw : rises.xy;
    float bend = acrossRows ? bends.y : bends.x, nextRise = acrossRows ? nextRises.y : nextRises.x;
    vec2 far = pixel + (acrossRows ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) * (isAfter ? 2.0 : -2.0);
    // At an outline the range jumps, and the two differences have opposite signs.
    float ratio = (uintBitsToFloat(wordsAt(far).x) - s.range - 2.0 * nextRise) / bend;
    bool isCut = s.inside >= 1.0 && abs(bend) > 0.05 * lens.pixel * s.range && ratio > -0.25 && ratio < 1.0;
    return Vicinity(turn, packCoverage(isCut ? 0.5 + max(ratio, 0.0) / (1.0 + ratio) : s.inside,
                                       isCut ? toward : s.outward));
}

// The normal to shade with. At an outline, the part of the pixel that is covered faces the eye more than its
// centre does.
vec3 shadingNormal(vec3 normal, vec3 ray, float turn) {
#ifdef FACET_NORMALS
    return facetNormal(normal, ray);
#else
    vec3 outward = normal - ray * dot(normal, ray);
    return domeNormal(outward * (1.0 - 0.18 * turn * turn), ray, lens.bevel);
#endif
}
