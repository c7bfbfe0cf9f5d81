// The far walls of a great hall: two rings of pointed arches, with the haze glowing between them.
#include "sky.glsl"

// The share of a pixel that a ring's piers and spandrels hide.
float arcade(Bearing b, float count, float springing, float storey) {
    float halfBay = 0.5 * kTurn / count, x = abs(2.0 * fract(b.turn * count) - 1.0) * halfBay;
    float y = mod(b.rise, storey), opening = 0.72 * halfBay;
    float inside = 1.6 * opening - length(vec2(x + 0.6 * opening, max(y - springing, 0.0)));
    // A capital, where the arch springs.
    inside -= 0.08 * halfBay * onLine(y - springing, 0.07 * halfBay, b.pixel);
    return covered(-min(inside, b.rise < storey ? 1.0 : y), 1.5 * b.pixel);
}

void main() {
    Bearing b = bearingAt(PIXEL);
    vec3 seen = mix(air.haze, air.zenith, b.rise / (b.rise + 0.5));
    seen = mix(seen, layerColor(b, 0.4), arcade(b, 61.0, 0.045, 0.125));
    vec3 stone = mix(air.haze, air.skyline, b.rise / (b.rise + 0.035));
    showSky(mix(mix(seen, stone, arcade(b, 26.0, 0.1, 0.29)), air.zenith, min(b.rise * b.rise, 1.0)));
}
