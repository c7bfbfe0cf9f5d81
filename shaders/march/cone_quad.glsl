// The quad around a cone and its fillet with its parent.
#include "hull.glsl"

// The parent alone is another quad's job, so the blend counts only within k of the cone. The smooth
// maximum of two reaches bounds the reach of the smooth minimum.
float blendReach(RoundCone own, RoundCone parent, float k, vec2 direction) {
    vec4 a = startBall(own), b = endBall(own);
    float bare = reachOf(a, b, 0.0, direction), grown = reachOf(a, b, k, direction);
    if (k == 0.0 || !isAhead(startBall(parent), endBall(parent), k)) return grown;
    float other = reachOf(startBall(parent), endBall(parent), 0.0, direction);
    return min(-smin(-bare, -other, grown - bare), grown);
}

vec4 coneCorner(int vertex, RoundCone own, RoundCone parent, float k) {
    vec4 a = startBall(own), b = endBall(own);
    if (isOutOfSight(a, b, k)) return kNowhere;
    if (!isAhead(a, b, k)) return wholeTile(vertex);
    mat2 sides = sidesAt(vertex, a, b);
    vec2 reaches = vec2(blendReach(own, parent, k, sides[0]), blendReach(own, parent, k, sides[1]));
    return cornerOf(sides, reaches + 0.25 * lens.pixel);
}
