// The occlusion that sculpts cast, on a coarse grid over the picture. A cell's word holds the range of the
// pixel that it was worked out for, with the occlusion in place of its last eight bits.
#include "surface.glsl"

uniform usampler2D occlusionCells;

// The grid is fixed to the picture's middle, so that tiles agree.
vec2 gridShift() {
    return mod(lens.tileOrigin - 0.5 * lens.pictureSize, sculptLight.occlusionCell) +
           sculptLight.occlusionCell;
}

// Mixed from the four nearest cells, less those that lie on another surface.
float sculptOcclusion(vec2 pixel, float range) {
    vec2 at = (pixel + gridShift()) / sculptLight.occlusionCell - 0.5, low = floor(at);
    float perDepth = 0.3 / (sculptLight.occlusionCell * lens.pixel * range);
    vec2 sums = vec2(0.0, 1e-4);
    for (int i = 0; i < 4; i++) {
        vec2 cell = low + vec2(i & 1, i >> 1), nearness = 1.0 - abs(at - cell);
        uint word = wordsIn(occlusionCells, cell + 0.5).r;
        float apart = (uintBitsToFloat(word) - range) * perDepth, unlike = 1.0 + apart * apart;
        sums += vec2(fromBits(word, 0, 8), 1.0) * ((nearness.x * nearness.y + 0.01) / (unlike * unlike));
    }
    return sums.x / sums.y;
}
