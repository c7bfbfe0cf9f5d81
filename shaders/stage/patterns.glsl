// Cheap patterns for the sky and the ground.

// Four numbers from 0 to 1 for a cell. They repeat after `period` cells, which are powers of two.
vec4 diceOf(vec2 cell, ivec2 period) {
    uvec2 wrapped = uvec2(ivec2(cell) & period - 1);
    uint bits = wrapped.x * 0x9E3779B1u + wrapped.y * 0x7FEB352Du + 0x68E31DA4u;
    bits = (bits ^ bits >> 15) * 0x846CA68Bu;
    bits ^= bits >> 16;
    return vec4(ivec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u)) * (1.0 / 255.0);
}

// Nearly a sine, of period 1.
float wave(float x) {
    float t = 2.0 * fract(x) - 1.0;
    return 4.0 * t * (abs(t) - 1.0);
}

// The share of a pixel, `width` wide, where `inside` is above 0.
float covered(float inside, float width) { return clamp(0.5 + inside / width, 0.0, 1.0); }

// The same for a line that reaches `halfLine` either side, which fades as it gets thinner than a pixel.
float onLine(float offset, float halfLine, float width) {
    return min(covered(halfLine - abs(offset), width), 2.0 * halfLine / width);
}
