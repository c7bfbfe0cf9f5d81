// Turns the sums of shadow and occlusion into a factor, which blending multiplies the floor by.
#include "frame.glsl"
#include "shadow.glsl"

uniform sampler2D floorSums;
out vec4 color;

void main() {
    vec2 sums = texelFetch(floorSums, ivec2(gl_FragCoord.xy), 0).rg;
    color = vec4(floorFactor(scenery.shade, sums), 1.0);
}
