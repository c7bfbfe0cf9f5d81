// A tight quad on the screen around a tapered shape, for the vertex shaders of the marching passes.
// A ball is a vec4 of centre and radius, in view space. Screen points are rays' x and y at z = 1.
#include "frame.glsl"

// How far the ball's image reaches along a unit direction. The ball must be wholly ahead of the eye.
float reachOf(vec4 ball, vec2 direction) {
    float x = dot(ball.xy, direction);
    float clearance = ball.z * ball.z - ball.w * ball.w;
    return (x * ball.z + ball.w * sqrt(x * x + clearance)) / clearance;
}

float reachOf(vec4 a, vec4 b, float growth, vec2 direction) {
    vec4 grow = vec4(0.0, 0.0, 0.0, growth);
    return max(reachOf(a + grow, direction), reachOf(b + grow, direction));
}

// The outward normals of the two sides that meet at a corner: an end, and a flank that follows the taper.
mat2 sidesAt(int vertex, vec4 a, vec4 b) {
    vec2 bone = b.xy / b.z - a.xy / a.z;
    float span = length(bone);
    vec2 along = span > 1e-7 ? bone / span : vec2(0.0, 1.0);
    float taper = (a.w / a.z - b.w / b.z) / max(span, 1e-7);
    taper = abs(taper) < 0.4 ? taper : 0.0;
    vec2 corner = stripCorner(vertex);
    return mat2(along * corner.y,
                vec2(along.y, -along.x) * corner.x * sqrt(1.0 - taper * taper) + along * taper);
}

vec4 cornerOf(mat2 sides, vec2 reaches) { return clipPosition(vec3(reaches * inverse(sides), 1.0)); }

bool isAhead(vec4 a, vec4 b, float growth) { return min(a.z - 1.02 * a.w, b.z - 1.02 * b.w) > 1.02 * growth; }

// Whether both balls lie beyond one side of the tile's pyramid of rays.
bool isOutOfSight(vec4 a, vec4 b, float growth) {
    vec4 edges = vec4(lens.cornerRay, lens.cornerRay + lens.tileSize * lens.pixel);
    vec4 outward = vec4(-1.0, -1.0, 1.0, 1.0) * inversesqrt(1.0 + edges * edges);
    vec4 beyond = min((a.xyxy - edges * a.z) * outward - a.w, (b.xyxy - edges * b.z) * outward - b.w);
    return any(greaterThan(beyond, vec4(growth))) || max(a.z + a.w, b.z + b.w) < -growth;
}

const vec4 kNowhere = vec4(2.0, 2.0, 2.0, 1.0);

vec4 wholeTile(int vertex) { return vec4(stripCorner(vertex), 0.0, 1.0); }

vec4 startBall(RoundCone cone) { return vec4(cone.start, cone.radius); }

vec4 endBall(RoundCone cone) {
    return vec4(cone.start + cone.axis * cone.span, cone.radius - cone.slope * cone.span);
}
