// Turns the sums of shadow and occlusion into a factor, which blending multiplies the floor by.
#include "frame.glsl"
#include "shadow.glsl"

uniform sampler2D floorSums;
out vec4 color;

void main() {
    vec2 sums = texelFetch(floorSums, ivec2(gl_FragCoord.xy), 0).rg;
    vec3 light = mix(vec3(1.0), scenery.shade, eased(sqrt(sums.r))) / (1.0 + 3.0 * sums.g);
    // The floor is sRGB by now, which is close to a power of the light, so a factor carries over as its root.
    color = vec4(sqrt(light), 1.0);
}
