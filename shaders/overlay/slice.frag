// The field on a plane: warm inside, cool outside, with a contour every fortieth of the height.
#include "frame.glsl"

uniform sampler2D sliceField;
in vec2 fromMiddle;
out vec4 color;

void main() {
    float value = texture(sliceField, 0.5 + 0.5 * fromMiddle).r;
    float perPixel = max(length(vec2(dFdx(value), dFdy(value))), 1e-7);
    float toContour = abs(fract(value * 40.0 + 0.5) - 0.5) / 40.0;
    vec3 outside = mix(vec3(0.42, 0.66, 0.93), vec3(0.13, 0.22, 0.42), value / kSliceReach);
    vec3 inside = mix(vec3(1.0, 0.72, 0.36), vec3(0.85, 0.28, 0.16), clamp(-value * 10.0, 0.0, 1.0));
    vec3 shown = (value < 0.0 ? inside : outside) * (1.0 - 0.3 * clamp(1.0 - toContour / perPixel, 0.0, 1.0));
    shown = mix(shown, vec3(1.0), clamp(1.5 - abs(value) / perPixel, 0.0, 1.0));
    vec2 toBorder = (1.0 - abs(fromMiddle)) / max(fwidth(fromMiddle), 1e-7);
    color = vec4(shown, (value < 0.0 ? 0.94 : 0.72) * clamp(min(toBorder.x, toBorder.y), 0.0, 1.0));
}
