// Quads around shadows, for vertex shaders.
#include "frame.glsl"

// A corner of the rectangle around two discs, each a centre and a radius.
vec2 cornerAround(int vertex, vec3 a, vec3 b) {
    float span = distance(a.xy, b.xy);
    vec2 along = span > 1e-6 ? (b.xy - a.xy) / span : vec2(0.0, 1.0);
    vec2 corner = stripCorner(vertex);
    float end = corner.y < 0.0 ? min(-a.z, span - b.z) : max(a.z, span + b.z);
    return a.xy + along * end + vec2(along.y, -along.x) * corner.x * max(a.z, b.z);
}

// The point of the floor, in view space, that lies under a point of light space.
vec3 floorUnder(vec2 inLight) {
    vec3 p = vec3(inLight, 0.0) * mat3(axes.toLight);
    return p - studio.toLight * heightAboveFloor(p) / dot(studio.toLight, studio.up);
}

// The disc that holds a ball's shadow on the floor, penumbra and all.
vec3 shadowDisc(vec3 inLight, float radius) {
    vec3 view = inLight * mat3(axes.toLight);
    float toFloor = (max(heightAboveFloor(view), 0.0) + 1.5 * radius) / dot(studio.toLight, studio.up);
    return vec3(inLight.xy, radius + 1.15 * studio.softness * toFloor + scenery.shadowBlur * abs(view.z));
}
