// What the terrains share. Their patterns repeat with the stage: after 16 lengths across and 8 along.
#include "air.glsl"
#include "patterns.glsl"
#include "screen.glsl"

uniform sampler2D lampMap;
out vec4 color;

// Where a pixel's ray meets the floor.
struct Spot {
    vec2 place;   // from the figure
    vec2 at;      // on the stage, with the nearest path at x = 0
    vec2 away;    // the unit way from the eye
    float slope;  // the sine of the ray's angle with the floor
    float pixel;  // its width there
    vec2 width;   // of the patch that it covers, along X and Z
};

Spot spotAt(vec2 pixel) {
    vec3 ray = vec3(pixel, 1.0) * mat3(land.rayX, land.rayY, land.rayZ);
    float down = max(-ray.y, 1e-5), reach = land.eye.y / down;
    Spot s;
    s.place = land.eye.xz + ray.xz * reach;
    s.at = s.place + vec2(land.scrollX, land.scrollZ);
    s.at.x -= 16.0 * floor(s.at.x / 16.0 + 0.5);
    s.away = ray.xz * inversesqrt(dot(ray.xz, ray.xz) + 1e-12);
    s.slope = down * inversesqrt(dot(ray, ray));
    s.pixel = land.pixel * reach;
    s.width = s.pixel * (abs(s.away.yx) + abs(s.away) / s.slope);
    return s;
}

// From -1 to 1, in blotches a few lengths wide.
float mottle(vec2 at) {
    return wave(0.1875 * at.x + 0.125 * at.y + 0.14 * wave(0.375 * at.y)) *
           wave(0.25 * at.y - 0.125 * at.x + 0.17 * wave(0.3125 * at.x));
}

// Stones in rows across the path, each row shifted by its own amount.
struct Stone {
    vec4 dice;
    vec2 offset;  // from its middle, to 1 at its edges
    float joint;  // the share of the pixel that is mortar
    float sharp;  // 0 where stones are too small to make out
};

// `perLength` are powers of two, up to 16.
Stone stoneAt(Spot s, vec2 perLength, float halfJoint, float corner) {
    vec2 grid = s.at * perLength;
    grid.x += 0.375 * floor(grid.y) + 0.125 * wave(0.25 * floor(grid.y));
    vec2 cell = floor(grid), offset = 2.0 * (grid - cell) - 1.0;
    // Each row's shift comes round after eight, by three whole stones.
    cell.x -= 3.0 * floor(0.125 * cell.y);
    vec4 dice = diceOf(cell, ivec2(vec2(16.0, 8.0) * perLength));
    vec2 toEdge = (1.0 - abs(offset)) * 0.5 / perLength;
    toEdge -= max(corner * (0.6 + dice.w) - toEdge.yx, 0.0) * 0.4;
    float joint = max(onLine(max(toEdge.x, 0.0), halfJoint, s.width.x),
                      onLine(max(toEdge.y, 0.0), halfJoint, s.width.y));
    vec2 stones = s.width * perLength;
    float sharp = clamp(1.5 - 2.0 * max(stones.x, stones.y), 0.0, 1.0);
    return Stone(dice, offset, mix(3.0 * halfJoint * perLength.y, joint, sharp), sharp);
}

// Squares are near enough to linear light. `tilt` is the normal's X and Z, and `shine` is light mirrored.
void showGround(Spot s, vec3 paint, vec2 tilt, vec3 shine) {
    vec3 light = land.daylight * (1.0 + dot(tilt, land.toSun.xz));
#ifdef LAMPS
    Lamplight lamps = lamplightAt(lampMap, s.place);
    light += air.lamp * (lamps.strength * max(1.0 + 1.2 * dot(tilt, lamps.toward), 0.0));
#endif
    vec3 lit = sqrt(max(paint * paint * light + shine, 0.0));
    color = vec4(mix(lit, air.haze, hazeAt(s.place)) + dither(PIXEL), 1.0);
}
