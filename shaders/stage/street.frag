// Wet cobbles between two pavements. They mirror the lamps.
#include "terrain.glsl"

const float kKerb = 0.1;

void main() {
    Spot s = spotAt(PIXEL);
    float outside = abs(s.at.x) - land.halfPath;
    bool isRoad = outside < 0.0;
    Stone stone = stoneAt(s, isRoad ? vec2(4.0, 8.0) : vec2(2.0), 0.006, isRoad ? 0.035 : 0.0);
    vec3 dice = (stone.dice.xyz - 0.5) * stone.sharp;
    float puddle = isRoad ? clamp(5.0 * mottle(2.0 * s.at) - 1.4, 0.0, 1.0) : 0.0, dry = 1.0 - 0.75 * puddle;
    vec3 paint = isRoad ? land.path : mix(land.ground, land.patches, 0.5 + dice.x);
    paint *= (1.0 + 0.3 * dice.y * dry) * (1.0 - 0.5 * stone.joint * dry) * (1.0 - 0.2 * puddle);
    vec2 tilt =
        (stone.offset * abs(stone.offset) * stone.sharp * 0.35 + 0.3 * dice.xz) * (isRoad ? dry : 0.3);

    paint = mix(paint, 1.15 * land.ground, onLine(outside - 0.5 * kKerb, 0.5 * kKerb, s.width.x));
    paint *= 1.0 - 0.6 * onLine(outside + 0.015, 0.025, s.width.x);

    float wet = (isRoad ? 0.5 + 0.5 * puddle : 0.2) * (1.0 - stone.joint * dry);
    float grazing = (1.0 - s.slope) * (1.0 - s.slope);
    vec3 mirrored = air.haze * air.haze * (0.5 * grazing * grazing);
#ifdef LAMPS
    // A stone's tilt moves a mirror image mostly along the ray, and draws it out into a streak.
    vec2 aside = vec2(2.5 * dot(tilt, vec2(s.away.y, -s.away.x)), 3.0 * dot(tilt, s.away));
    vec4 x = (PIXEL.x - land.glintX) * land.overGlint + aside.x;
    vec4 y = (PIXEL.y - land.glintY) * land.overGlint * 0.3 + aside.y;
    vec4 glint = max(1.0 - x * x - y * y, 0.0);
    mirrored += air.lamp * (0.8 * dot(glint * glint * glint, land.glintLight));
#endif
    showGround(s, paint, tilt, mirrored * wet);
}
