// What the lighting leaves in alpha for the edge pass: five bits of coverage, and three that say which of
// the eight neighbouring pixels lies just outside the outline. Only an empty pixel has an alpha of 0.

// 0 to 7, counted from +X toward +Y.
int eighthOf(vec2 direction) {
    vec2 size = abs(direction);
    int eighth = size.y < 0.414 * size.x ? 0 : size.x < 0.414 * size.y ? 2 : 1;
    eighth = direction.x < 0.0 ? 4 - eighth : eighth;
    return direction.y < 0.0 ? -eighth & 7 : eighth;
}

ivec2 stepOf(int eighth) {
    ivec2 turned = (eighth + ivec2(2, 0)) & 7;
    return sign(turned & 3) * (1 - (turned >> 2) * 2);
}

float packCoverage(float inside, int eighth) {
    return float(int(clamp(inside * 31.0 + 0.5, 1.0, 31.0)) << 3 | eighth) * (1.0 / 255.0);
}

float coverageOf(float alpha) { return float(int(alpha * 255.0 + 0.5) >> 3) * (1.0 / 31.0); }

ivec2 outwardOf(float alpha) { return stepOf(int(alpha * 255.0 + 0.5)); }
