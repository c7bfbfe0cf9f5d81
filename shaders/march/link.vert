// One quad for each link.
#include "hull.glsl"
#include "link_surface.glsl"
#include "link_layout.glsl"

flat out LinkPlace link;
out float shadow;

// The link lies within the box around its wire's middle line, grown by the wire.
float linkReach(vec2 direction, float wire) {
    vec3 side = link.x * link.r1, end = link.y * (link.le + link.r1);
    return max(
        reachOf(vec4(link.center + side + end, wire), vec4(link.center + side - end, wire), 0.0, direction),
        reachOf(vec4(link.center - side + end, wire), vec4(link.center - side - end, wire), 0.0, direction));
}

void main() {
    relay();
    link = links[QUAD];
    float wire = grownWire(link);
    vec3 end = link.y * (link.le + link.r1);
    vec4 a = vec4(link.center - end, link.r1 + wire), b = vec4(link.center + end, link.r1 + wire);
    shadow = figureShadow(link.center + link.y * link.le * stripCorner(CORNER).y);
    if (isOutOfSight(a, b, 0.0)) {
        gl_Position = kNowhere;
    } else if (!isAhead(a, b, 0.0)) {
        gl_Position = wholeTile(CORNER);
    } else {
        mat2 sides = sidesAt(CORNER, vec4(a.xyz, 0.0), vec4(b.xyz, 0.0));
        gl_Position = cornerOf(sides, vec2(linkReach(sides[0], wire), linkReach(sides[1], wire)));
    }
}
