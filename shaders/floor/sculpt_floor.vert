// The floor under the blurred copy of the sculpts' shadow map.
#include "shadow_quad.glsl"

out vec2 cell;

void main() {
    relay();
    float side = float(sculptLight.floorCell), margin = float(sculptLight.floorReach);
    vec2 cells = ceil(sculptLight.size / side) + 2.0 * margin;
    cell = 0.5 * cells + (0.5 * cells - 0.5) * stripCorner(CORNER);
    gl_Position =
        clipPosition(floorUnder(sculptLight.corner.xy + (cell - margin) * side * sculptLight.texel));
}
