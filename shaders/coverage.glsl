// What the lighting leaves in alpha for the edge pass: five bits of coverage, and three that say which of
// the eight neighbouring pixels lies just outside the outline. Only an empty pixel has an alpha of 0.

float packCoverage(float inside, vec2 outward) {
    vec2 size = abs(outward);
    // 0 to 7, counted from +X toward +Y.
    int eighth = size.y < 0.414 * size.x ? 0 : size.x < 0.414 * size.y ? 2 : 1;
    eighth = outward.x < 0.0 ? 4 - eighth : eighth;
    eighth = outward.y < 0.0 ? -eighth & 7 : eighth;
    return float(int(clamp(inside * 31.0 + 0.5, 1.0, 31.0)) << 3 | eighth) / 255.0;
}

float coverageOf(float alpha) { return float(int(alpha * 255.0 + 0.5) >> 3) / 31.0; }

ivec2 outwardOf(float alpha) {
    ivec2 eighth = (int(alpha * 255.0 + 0.5) + ivec2(2, 0)) & 7;
    return sign(eighth & 3) * (1 - (eighth >> 2) * 2);
}
