// The sculpts' shadow on the floor, in cells of their map with a margin all round. Red is the shadow and
// green the radius of its blur, which grows with the distance to the floor. The first pass gathers the cells,
// and the next two spread each over its own radius, along rows and then along columns.
#include "sculpt_shadow.glsl"

uniform sampler2D sculptCells;
out vec4 color;

const float kWidestBlur = 8.0;  // cells

#if defined(ROWS) || defined(COLUMNS)
vec2 shadowAndRadius(ivec2 cell) {
#ifdef ROWS
    const ivec2 along = ivec2(1, 0);
#else
    const ivec2 along = ivec2(0, 1);
#endif
    ivec2 last = (ivec2(sculptLight.size) - 1) / sculptLight.floorCell + 2 * sculptLight.floorReach;
    vec2 sums = vec2(0.0);
    for (int i = -sculptLight.floorReach; i <= sculptLight.floorReach; i++) {
        vec2 other = texelFetch(sculptCells, clamp(cell + along * i, ivec2(0), last), 0).rg;
        float radius = max(other.g * kWidestBlur, 1.0);
        sums += vec2(1.0, radius) * (other.r * clamp(radius + 0.5 - abs(float(i)), 0.0, 1.0) * 0.5 / radius);
    }
    return sums;
}
#else
vec2 shadowAndRadius(ivec2 cell) {
    int side = sculptLight.floorCell;
    ivec2 first = (cell - sculptLight.floorReach) * side;
    vec2 sums = vec2(0.0);
    for (int i = 0; i < side * side; i++) {
        int row = int((float(i) + 0.5) / float(side));
        Blocker blocker = blockerAt(first + ivec2(i - row * side, row));
        sums += vec2(1.0, blocker.front) * (blocker.behind > 0.0  ? 1.0
                                            : blocker.front > 0.0 ? blocker.coverage
                                                                  : 0.0);
    }
    vec3 at = sculptLight.corner +
              vec3(vec2(first) + 0.5 * float(side), sums.y / max(sums.x, 1e-6)) * sculptLight.texel;
    float toFloor = heightAboveFloor(at * mat3(axes.toLight)) / dot(studio.toLight, studio.up);
    float radius = studio.softness * toFloor / (float(side) * sculptLight.texel);
    return vec2(1.0, radius) * (toFloor < 0.0 ? 0.0 : sums.x / float(side * side));
}
#endif

void main() {
    vec2 sums = shadowAndRadius(ivec2(gl_FragCoord.xy));
    color = vec4(sums.x, sums.y / max(sums.x, 1e-6) / kWidestBlur, 0.0, 0.0);
}
