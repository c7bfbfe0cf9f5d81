// A square wave from -1 to 1 of period 1, which is `pixels` long, averaged over one. It fades to 0 before it
// aliases.
vec2 filteredSquare(vec2 position, vec2 pixels) {
    return clamp((abs(2.0 * fract(position) - 1.0) - 0.5) * pixels, -1.0, 1.0) *
           clamp(0.5 * pixels - 1.0, 0.0, 1.0);
}
