// The backdrop and the floor that fades into it, as sRGB. The host has lit their colours already.
#include "frame.glsl"

vec3 backdropAt(vec2 pixel) {
    vec2 offset = (pixel + lens.tileOrigin - lens.pictureSize * vec2(0.5, 0.42)) / max(lens.pictureSize.x, lens.pictureSize.y);
    return ground.backdropMiddle + ground.backdropFall * dot(offset, offset);
}

// A square wave from -1 to 1 of period 1, averaged over a box `width` wide. It fades to 0 before it aliases.
vec2 filteredSquare(vec2 position, vec2 width) {
    vec2 triangle = abs(fract(position) - 0.5) - 0.25;
    return clamp(2.0 * triangle / width, -1.0, 1.0) * clamp(2.0 - 4.0 * width, 0.0, 1.0);
}

vec3 groundAt(vec2 pixel) {
    float nearness = dot(ground.horizon, vec3(pixel, 1.0));
    float away = 1.0 / max(nearness, 1e-6);
    vec2 position = vec2(dot(ground.tileX, vec3(pixel, 1.0)), dot(ground.tileZ, vec3(pixel, 1.0))) * away;
    vec2 perColumn = vec2(ground.tileX.x, ground.tileZ.x);
    vec2 perRow = vec2(ground.tileX.y, ground.tileZ.y) - position * ground.horizon.y;
    vec2 wave = filteredSquare(position + vec2(ground.scrollX, ground.scrollZ), (abs(perColumn) + abs(perRow)) * away);
    float pool = nearness > 1e-6 ? max(1.0 - dot(position, position) * ground.overPoolSquared, 0.0) : 0.0;
    pool *= pool;
    return mix(backdropAt(pixel), ground.floorColor + ground.contrast * wave.x * wave.y, pool * pool);
}
