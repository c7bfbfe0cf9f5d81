// A stage's haze and the light of its lamps, at a point of the floor or over it.
#include "frame.glsl"

vec2 overFloor(vec3 view) { return vec2(dot(air.across, vec4(view, 1.0)), dot(air.along, vec4(view, 1.0))); }

// It is measured from the figure, so that it suits any lens.
float hazeAt(vec2 place) {
    float clear = clamp(1.0 - (length(place) - air.hazeStart) * air.overHazeDepth, 0.0, 1.0);
    return 1.0 - clear * clear * (2.0 - clear);
}

struct Lamplight {
    float strength;
    vec2 toward;  // over the floor to the lamps, each counted by its strength
};

Lamplight lamplightAt(sampler2D map, vec2 place) {
    vec4 texel = textureLod(map, place * air.mapScale + air.mapCenter, 0.0);
    return Lamplight(kBrightestLamps * texel.r * texel.r, (2.0 * texel.gb - 1.0) * kLampOffsetRange);
}
