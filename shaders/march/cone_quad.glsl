// The quads around a cone and its fillet with its parent. The part of the picture that the parent is near is
// one quad, for cone.frag. With TIPS, the rest is another, for lone_cone.frag, which costs far less.
#include "hull.glsl"

// The parent alone is another quad's job, so the blend counts only within k of the cone. The smooth
// maximum of two reaches bounds the reach of the smooth minimum.
float blendReach(RoundCone own, RoundCone parent, float k, vec2 direction) {
    vec4 a = startBall(own), b = endBall(own);
    float bare = reachOf(a, b, 0.0, direction), grown = reachOf(a, b, k, direction);
    if (!isAhead(startBall(parent), endBall(parent), k)) return grown;
    float other = reachOf(startBall(parent), endBall(parent), 0.0, direction);
    return min(-smin(-bare, -other, grown - bare), grown);
}

// Around a cone that blends with nothing.
vec4 loneCorner(int vertex, RoundCone cone) {
    vec4 a = startBall(cone), b = endBall(cone);
    if (isOutOfSight(a, b, 0.0)) return kNowhere;
    if (!isAhead(a, b, 0.0)) return wholeTile(vertex);
    mat2 sides = sidesAt(vertex, a, b);
    return cornerOf(sides, vec2(reachOf(a, b, 0.0, sides[0]), reachOf(a, b, 0.0, sides[1])));
}

vec4 coneCorner(int vertex, RoundCone own, RoundCone parent, float k) {
    const float kShortestTip = 3.0;  // pixels
    vec4 a = startBall(own), b = endBall(own), c = startBall(parent), d = endBall(parent);
    mat2 sides = sidesAt(vertex, a, b);
    // How far the cone, and the parent's sway over it, reach past this corner's end and past the other.
    vec2 ends = vec2(reachOf(a, b, 0.0, sides[0]), reachOf(a, b, 0.0, -sides[0]));
    vec2 sway = vec2(reachOf(c, d, k, sides[0]), reachOf(c, d, k, -sides[0])), tips = ends - sway;
    bool hasTip = isAhead(a, b, k) && isAhead(c, d, k) && max(tips.x, tips.y) > kShortestTip * lens.pixel;
    bool isAtTip = tips.x > tips.y || (tips.x == tips.y && vertex > 1);
    if (isOutOfSight(a, b, k)) return kNowhere;
#ifdef TIPS
    vec2 reaches = vec2(isAtTip ? ends.x : min(-sway.y, ends.x), reachOf(a, b, 0.0, sides[1]));
    return hasTip ? cornerOf(sides, reaches + 0.1 * lens.pixel) : kNowhere;
#else
    vec2 reaches = vec2(blendReach(own, parent, k, sides[0]), blendReach(own, parent, k, sides[1]));
    if (hasTip && isAtTip) reaches.x = max(sway.x, -ends.y);
    return isAhead(a, b, k) ? cornerOf(sides, reaches + 0.25 * lens.pixel) : wholeTile(vertex);
#endif
}
