// Adds the sculpts' shadow to the floor's sums, as floor_shadow.frag does a cone's.

uniform sampler2D sculptCells;
in vec2 cell;
out vec4 sums;

void main() {
    // Blurs of different radii do not quite add up to a whole shadow.
    float ramp = min(1.1 * texture(sculptCells, cell / vec2(textureSize(sculptCells, 0))).r, 1.0);
    sums = vec4(ramp * ramp, 0.0, 0.0, 0.0);
}
