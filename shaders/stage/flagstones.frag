// Worn slabs, and a carpet with a gold border.
#include "terrain.glsl"

const vec3 kGold = vec3(0.86, 0.66, 0.3);

void main() {
    Spot s = spotAt(PIXEL);
    Stone stone = stoneAt(s, vec2(2.0, 2.0), 0.009, 0.045);
    vec3 dice = (stone.dice.xyz - 0.5) * stone.sharp;
    vec3 slab = mix(land.ground, land.patches, 0.5 + 0.8 * dice.x) * (1.0 + 0.22 * dice.y);
    slab *= 1.0 - 0.62 * stone.joint;
    vec2 bevel = max(abs(stone.offset) - 0.8, 0.0) * sign(stone.offset);
    vec2 tilt = 2.2 * stone.sharp * bevel + 0.25 * dice.yz;

    float inside = land.halfPath - abs(s.at.x), width = s.width.x;
    float carpet = land.halfPath > 0.0 ? covered(inside, width) : 0.0;
    float diamond = abs(s.at.x) + abs(fract(s.at.y + 0.5) - 0.5) * 0.6 - 0.45 * land.halfPath;
    float thread =
        max(onLine(inside - 0.06, 0.016, width), 0.45 * onLine(diamond, 0.009, width + 0.6 * s.width.y));
    vec3 cloth = mix(land.path * (0.85 + 0.15 * covered(inside - 0.11, width)), kGold, thread);
    showGround(s, mix(slab, cloth, carpet), tilt * (1.0 - carpet), vec3(0.0));
}
