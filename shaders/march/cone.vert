// One quad for each cone, around the cone and its fillet with its parent.
#include "hull.glsl"
#include "cone_pair.glsl"

flat out int index;

PosedCone own, parent;

// The parent alone is another quad's job, so the blend counts only within k of the cone. The smooth
// maximum of two reaches bounds the reach of the smooth minimum.
float blendReach(vec2 direction, bool parentIsAhead) {
    vec4 a = startBall(own.cone), b = endBall(own.cone);
    float bare = reachOf(a, b, 0.0, direction), grown = reachOf(a, b, own.k, direction);
    if (!parentIsAhead) return grown;
    float other = reachOf(startBall(parent.cone), endBall(parent.cone), 0.0, direction);
    return min(-smin(-bare, -other, grown - bare), grown);
}

void main() {
    relay();
    index = gl_InstanceID;
    own = cones[index];
    parent = cones[own.parent];
    passCones(own, parent);
    vec4 a = startBall(own.cone), b = endBall(own.cone);
    if (own.layer < 0 || isOutOfSight(a, b, own.k)) {
        gl_Position = kNowhere;
    } else if (!isAhead(a, b, own.k)) {
        gl_Position = wholeTile(gl_VertexID);
    } else {
        bool parentIsAhead = isAhead(startBall(parent.cone), endBall(parent.cone), own.k);
        mat2 sides = sidesAt(gl_VertexID, a, b);
        vec2 reaches = vec2(blendReach(sides[0], parentIsAhead), blendReach(sides[1], parentIsAhead));
        gl_Position = cornerOf(sides, reaches + 0.25 * lens.pixel);
    }
}
