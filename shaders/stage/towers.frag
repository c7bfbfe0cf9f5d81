// Two rows of towers with lit windows, under the stars.
#include "sky.glsl"

vec3 withTowers(vec3 seen, Bearing b, int count, float tallest, float nearness) {
    float along = b.turn * float(count), cell = floor(along), bay = kTurn / float(count);
    vec4 dice = diceOf(vec2(cell, count), ivec2(count, 256));
    float x = (along - cell - 0.5) * bay, halfWidth = bay * (0.34 + 0.14 * dice.y);
    float eaves = tallest * (0.3 + 0.7 * dice.x * dice.x);
    // Some have a pitched roof, and the others a smaller storey on top.
    float roof = dice.z > 0.6 ? 0.9 * (halfWidth - abs(x))
                              : 0.25 * bay * dice.z * covered(0.5 * halfWidth - abs(x), b.pixel);
    float tower = covered(min(halfWidth - abs(x), eaves + roof - b.rise), 1.2 * b.pixel);

    vec2 panes = vec2(x * 2.5 / halfWidth + 0.5, b.rise * 5.5 / bay), pane = floor(panes);
    vec2 inPane = (0.24 - abs(panes - pane - 0.5)) * vec2(halfWidth / 2.5, bay / 5.5);
    vec4 room = diceOf(pane + vec2(8.0 * cell, count), ivec2(1024));
    float window = covered(min(inPane.x, inPane.y), b.pixel) *
                   covered(min(eaves - b.rise, halfWidth - abs(x)) - 0.07 * bay, b.pixel);
    vec3 wall = layerColor(b, nearness * (0.85 + 0.15 * dice.w));
    float lit = room.x > 0.68 ? nearness * (0.35 + 0.6 * room.y) * min(30.0 * b.rise, 1.0) : 0.0;
    return mix(seen, mix(wall, sqrt(min(air.lamp, 1.0)), window * lit), tower);
}

void main() {
    Bearing b = bearingAt(PIXEL);
    vec3 seen = withTowers(withStars(skyAt(b), b), b, 128, 0.15, 0.45);
    showSky(withTowers(seen, b, 64, 0.11, 1.0));
}
