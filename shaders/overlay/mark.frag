#include "sdf.glsl"

in vec3 place;
flat in RoundCone stroke;
flat in vec4 ink;
out vec4 color;

void main() {
    float value = roundConeSDF(place, stroke);
    float perPixel = max(length(vec2(dFdx(value), dFdy(value))), 0.5 * length(dFdx(place)));
    color = vec4(ink.rgb, ink.a * clamp(0.5 - value / perPixel, 0.0, 1.0));
}
