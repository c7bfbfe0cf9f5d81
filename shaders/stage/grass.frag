// Grass with tufts and flowers, and a sandy track.
#include "terrain.glsl"

const float kCells = 4.0;  // to a length, each with one tuft, flower or pebble

void main() {
    Spot s = spotAt(PIXEL);
    float blotch = mottle(s.at);
    vec3 grass =
        mix(land.ground, land.patches, 0.3 + 0.3 * blotch + 0.3 * covered(blotch - 0.2, 0.1 + s.width.y));

    float side = s.at.x < 0.0 ? 0.37 : 0.0;
    float wobble = 0.1 * wave(0.375 * s.at.y + side) + 0.035 * wave(1.625 * s.at.y + 2.0 * side);
    float inTrack = land.halfPath * (1.0 + wobble) - abs(s.at.x) - 1e-3;
    float track = land.halfPath > 0.0 ? covered(inTrack, s.width.x + 0.3 * s.width.y) : 0.0;
    vec3 sand = land.path * (1.0 + 0.04 * blotch - 0.13 * clamp(1.0 - 14.0 * inTrack, 0.0, 1.0));
    vec3 paint = mix(grass, sand, track);

    // What grows is drawn upright, on the part of its cell that it would hide.
    vec2 grid = s.at * kCells, cell = floor(grid);
    vec4 dice = diceOf(cell, ivec2(64, 32));
    vec2 offset = grid - cell - 0.28 - 0.44 * dice.xy;
    float tall = min(s.slope * 2.2, 1.0), pixel = s.pixel * kCells;
    vec2 upright = vec2(dot(offset, vec2(s.away.y, -s.away.x)), dot(offset, s.away) * s.slope);
    float size = tall * (0.11 + 0.1 * dice.w), visible = clamp(0.5 * size / pixel - 0.5, 0.0, 1.0);
    bool onTrack = abs(cell.x + 0.5) < land.halfPath * kCells + 0.3, isDot = onTrack || dice.z > 0.74;

    float rise = upright.y + 0.5 * size, spread = 0.25 * size + 0.42 * abs(rise);
    float lean = clamp(floor(upright.x / spread + 0.5), -1.0, 1.0);
    float blade = 0.17 * (size * (1.0 - 0.25 * abs(lean)) - rise) - abs(upright.x - lean * spread);
    float tuft = min(blade + 0.25 * pixel, rise);
    float disc = 0.26 * size - length(upright * vec2(onTrack ? 0.6 : 0.8, 1.0));
    vec3 petal = dice.z > 0.9 ? vec3(1.0, 0.86, 0.3) : vec3(1.0, 0.98, 0.94);
    vec3 pebble = paint * (0.74 + 0.3 * dice.z + 0.5 * upright.y / size);
    vec3 growth = isDot ? (onTrack ? pebble : petal) : grass * (0.66 + 0.3 * rise / size);
    paint = mix(paint, growth, covered(isDot ? disc : tuft, pixel) * visible);
    showGround(s, paint, vec2(0.0), vec3(0.0));
}
