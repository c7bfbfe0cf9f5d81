// The field on a plane.
#include "frame.glsl"
#include "scales.glsl"

uniform sampler2D sliceField;
in vec2 fromMiddle;
out vec4 color;

void main() {
    float value = texture(sliceField, 0.5 + 0.5 * fromMiddle).r;
    float perPixel = max(length(vec2(dFdx(value), dFdy(value))), 1e-7);
    vec2 toBorder = (1.0 - abs(fromMiddle)) / max(fwidth(fromMiddle), 1e-7);
    color = vec4(distanceColor(value, perPixel),
                 (value < 0.0 ? 0.94 : 0.72) * clamp(min(toBorder.x, toBorder.y), 0.0, 1.0));
}
