// Lays the lit figure over the floor with smooth edges. A pixel holds one surface, so what shows behind a
// partly covered pixel is taken from its neighbour just outside the outline.
#include "coverage.glsl"

uniform sampler2D lit;
out vec4 color;

vec4 stepOutward(inout ivec2 pixel, vec4 from) {
    pixel = clamp(pixel + outwardOf(from.a), ivec2(0), textureSize(lit, 0) - 1);
    return texelFetch(lit, pixel, 0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 first = texelFetch(lit, pixel, 0);
    vec4 second = stepOutward(pixel, first);
    vec4 third = stepOutward(pixel, second);
    // Where edges crowd, as along a chain, the neighbour is an edge too. Past two of them the floor is
    // taken to be hidden, unless the walk has left the figure.
    float front = coverageOf(first.a), middle = (1.0 - front) * coverageOf(second.a);
    float back = second.a > 0.0 && third.a > 0.0 ? 1.0 - front - middle : 0.0;
    float opacity = front + middle + back;
    // Squares are near enough to linear light.
    vec3 light =
        first.rgb * first.rgb * front + second.rgb * second.rgb * middle + third.rgb * third.rgb * back;
    color = vec4(sqrt(light * (1.0 / max(opacity, 1e-4))), opacity);
}
