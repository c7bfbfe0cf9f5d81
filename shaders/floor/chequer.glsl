// A square wave from -1 to 1 of period 1, averaged over a box `width` wide. It fades to 0 before it aliases.
vec2 filteredSquare(vec2 position, vec2 width) {
    vec2 triangle = abs(fract(position) - 0.5) - 0.25;
    return clamp(triangle * width.yx * (2.0 / (width.x * width.y + 1e-30)), -1.0, 1.0) *
           clamp(2.0 - 4.0 * width, 0.0, 1.0);
}
