// Mountains behind rolling hills, under clouds or stars.
#include "sky.glsl"

void main() {
    Bearing b = bearingAt(PIXEL);
    vec3 seen = withClouds(withStars(skyAt(b), b), b);
    float peaks = 0.082 + 0.02 * wave(5.0 * b.turn) - 0.034 * abs(wave(7.0 * b.turn + 0.3)) +
                  0.005 * wave(37.0 * b.turn);
    seen = mix(seen, layerColor(b, 0.5), covered(peaks - b.rise, 1.5 * b.pixel));
    float downs = 0.028 + 0.01 * wave(9.0 * b.turn + 0.2) + 0.006 * wave(23.0 * b.turn);
    vec3 wooded = mix(layerColor(b, 1.0), land.ground * sqrt(land.daylight), min(6.0 * b.rise, 0.3));
    showSky(mix(seen, wooded, covered(downs - b.rise, 1.5 * b.pixel)));
}
