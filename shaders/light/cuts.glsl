// Smooths the line where two surfaces cut, or one has a sharp edge. Along a row of pixels the range has a
// kink there, and its second differences at the pixels on either side divide the kink by how near each is.
#include "surface.glsl"

float unlikeness(uvec4 a, uvec4 b) {
    vec2 turn = abs(projectedNormal(a) - projectedNormal(b));
    return turn.x + turn.y + (((a.w ^ b.w) & 1023u) == 0u ? 0.0 : 0.1);
}

// A pixel's alpha for the edge pass.
float coverageAt(ivec2 pixel) {
    uvec4 here = wordsAt(pixel);
    uvec4 left = wordsAt(inTile(pixel - ivec2(1, 0))), right = wordsAt(inTile(pixel + ivec2(1, 0)));
    uvec4 below = wordsAt(inTile(pixel - ivec2(0, 1))), above = wordsAt(inTile(pixel + ivec2(0, 1)));
    Surface s = unpackSurface(here);
    vec4 rises = uintBitsToFloat(uvec4(left.x, below.x, right.x, above.x)) - s.range;
    vec2 bends = rises.xy + rises.zw;
    bool acrossRows = abs(bends.y) > abs(bends.x);
    uvec4 before = acrossRows ? below : left, after = acrossRows ? above : right;
    bool isAfter = unlikeness(here, after) > unlikeness(here, before);
    int toward = (acrossRows ? 2 : 0) + (isAfter ? 0 : 4);

    float bend = acrossRows ? bends.y : bends.x, next = uintBitsToFloat(isAfter ? after.x : before.x);
    float nextBend =
        (uintBitsToFloat(wordsAt(inTile(pixel + 2 * stepOf(toward))).x) - next) - (next - s.range);
    // At an outline the range jumps, and the two differences have opposite signs.
    float ratio = nextBend / bend;
    bool isCut = s.inside >= 1.0 && abs(bend) > 0.05 * lens.pixel * s.range && ratio > -0.25 && ratio < 1.0;
    return isCut ? packCoverage(0.5 + max(ratio, 0.0) / (1.0 + ratio), toward)
                 : packCoverage(s.inside, s.outward);
}
