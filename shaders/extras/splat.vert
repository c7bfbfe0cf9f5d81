// One quad for each splat, around its box.
#include "frame.glsl"
#include "extra_layout.glsl"
#include "hull.glsl"
#include "quadric.glsl"

layout(std140) uniform Batch { Splat batch[kSplatsInBatch]; };

flat out TableShape shape;
flat out Quadric quadric;
flat out ivec4 numbers;  // the solid, and `first`, `cutCount` and `count`

vec3 middle;  // of the box
mat3 halfSides;
Splat splat;

// How far the shape reaches from the eye along a direction, in its lengths.
float support(vec3 direction) {
    TableShape own = splat.shape;
    float box = dot(middle, direction) + dot(abs(direction * halfSides), vec3(1.0));
    vec3 radii = direction * mat3(own.x, own.y, cross(own.x, own.y)) * own.size.xyz;
    return int(own.kind) == kEllipsoid ? min(box, dot(own.center, direction) + length(radii)) : box;
}

// A point at ray `guess` + e and depth z lies e * z beyond the plane of rays through `guess`.
float sideAlong(vec2 direction, vec2 depths) {
    float guess = dot(middle.xy, direction) / middle.z;
    guess += support(vec3(direction, -guess)) / middle.z;
    float beyond = support(vec3(direction, -guess));
    return guess + beyond / (beyond > 0.0 ? depths.x : depths.y) + 0.9 * lens.fringe * lens.pixel;
}

void main() {
    relay();
    splat = batch[QUAD];
    Quadric hull = quadricOf(int(splat.shape.kind), splat.shape.size);
    hull.low = splat.low;
    hull.high = splat.high;
    shape = splat.shape;
    quadric = hull;
    numbers = ivec4(splat.solid, splat.first, splat.cutCount, splat.count);

    mat3 own = mat3(splat.shape.x, splat.shape.y, cross(splat.shape.x, splat.shape.y));
    vec3 sides = 0.5 * (splat.high - splat.low);
    middle = splat.shape.center + own * (splat.low + sides);
    halfSides = mat3(own[0] * sides.x, own[1] * sides.y, own[2] * sides.z);
    vec2 depths = vec2(-support(vec3(0.0, 0.0, -1.0)), support(vec3(0.0, 0.0, 1.0)));

    // The quad lies along the side that looks longest.
    vec2 along = vec2(0.0, 1e-9);
    for (int i = 0; i < 3; i++) {
        vec2 seen = halfSides[i].xy - middle.xy * (halfSides[i].z / middle.z);
        along = dot(seen, seen) > dot(along, along) ? seen : along;
    }
    along = normalize(along);
    vec2 corner = stripCorner(CORNER), end = along * corner.y, flank = vec2(along.y, -along.x) * corner.x;
    vec2 ray = end * sideAlong(end, depths) + flank * sideAlong(flank, depths);
    gl_Position = depths.x > 0.05 * depths.y ? clipPosition(vec3(ray, 1.0)) : wholeTile(CORNER);
}
