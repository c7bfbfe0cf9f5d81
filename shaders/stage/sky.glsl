// What the skylines share: the sky behind them. It is so far off that it does not pass by.
#include "frame.glsl"
#include "patterns.glsl"
#include "screen.glsl"

out vec4 color;

struct Bearing {
    float turn;   // round the horizon, from 0 to 1
    float rise;   // the tangent of the angle above it
    float pixel;  // radians
    float toSun;  // a cosine
};

const float kTurn = 6.2831853;

Bearing bearingAt(vec2 pixel) {
    vec3 ray = vec3(pixel, 1.0) * mat3(land.rayX, land.rayY, land.rayZ);
    float overLevel = inversesqrt(dot(ray.xz, ray.xz) + 1e-9);
    return Bearing(atan(ray.x, ray.z) / kTurn + 0.5,
                   max(dot(land.overSkyline, vec3(pixel, 1.0)) * overLevel, 0.0), land.pixel,
                   dot(normalize(ray), land.toSun));
}

vec3 skyAt(Bearing b) {
    vec3 sky = mix(air.haze, air.zenith, b.rise / (b.rise + 0.1) * min(1.0 + 0.3 * b.rise, 1.1));
    float offSun = sqrt(max(2.0 - 2.0 * b.toSun, 0.0)), glow = 0.05 / (0.05 + offSun);
    return sky +
           sqrt(land.daylight) * (0.7 * glow * min(8.0 * b.rise, 1.0) + covered(0.028 - offSun, b.pixel));
}

vec3 withStars(vec3 sky, Bearing b) {
    vec2 grid = vec2(b.turn * 256.0, b.rise * 256.0 / kTurn), cell = floor(grid);
    vec4 dice = diceOf(cell, ivec2(256));
    float pixel = b.pixel * 256.0 / kTurn, radius = 0.05 * dice.z * dice.z;
    float star = onLine(length(grid - cell - 0.15 - 0.7 * dice.xy), radius, 1.5 * pixel);
    return sky + land.stars * star * dice.w * min(8.0 * b.rise, 1.0);
}

// Heaps with flat feet, in rows.
vec3 withClouds(vec3 sky, Bearing b) {
    const float kRow = 0.085, kAround = 16.0;
    float row = floor(b.rise / kRow - 0.7), along = b.turn * kAround + 0.37 * row;
    vec4 dice = diceOf(vec2(floor(along), row), ivec2(16));
    float x = (fract(along) - 0.3 - 0.4 * dice.x) / (0.17 + 0.13 * dice.y), body = 1.0 - x * x;
    float y = b.rise - (row + 0.75 + 0.25 * dice.z) * kRow;
    float lump = fract(x * (1.3 + 0.6 * dice.y) + dice.z) * 2.0 - 1.0;
    float top = (0.016 + 0.014 * dice.y) * (body + 0.5 * sqrt(max(body, 0.0) * (1.0 - 0.9 * lump * lump)));
    float cloud = covered(min(top - y, y + 0.004 * sqrt(max(body, 0.0))), 0.002 + 1.5 * b.pixel) *
                  clamp(9.0 * body, 0.0, 1.0);
    vec3 lit = mix(air.haze, sqrt(land.daylight) * 1.06, clamp(0.45 + 40.0 * y, 0.0, 1.0));
    return mix(sky, lit, dice.w < land.clouds && row >= 0.0 && row < 7.0 ? 0.92 * cloud : 0.0);
}

// The colour of one layer of a skyline, which stands in the haze.
vec3 layerColor(Bearing b, float nearness) {
    return mix(air.haze, air.skyline, nearness * min(b.rise * 30.0, 1.0) * (2.0 - min(b.rise * 30.0, 1.0)));
}

void showSky(vec3 seen) { color = vec4(seen + dither(PIXEL), 1.0); }
