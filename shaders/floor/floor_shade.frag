// Turns the sums of shadow and occlusion into a factor, which blending multiplies the floor by.
#include "air.glsl"
#include "extra_shade.glsl"
#include "shadow.glsl"

uniform sampler2D floorSums;
out vec4 color;

void main() {
    vec2 sums = texelFetch(floorSums, ivec2(gl_FragCoord.xy), 0).rg;
    vec3 ray = rayThrough(gl_FragCoord.xy);
    vec3 onFloor = ray * lens.floorPlane.w / max(-dot(lens.floorPlane.xyz, ray), 1e-5);
#ifdef CROWDED
    vec2 shade = shadeUnder(onFloor).ra;
    sums += shade * vec2(shade.x, 0.5 * kConeContact) * step(heightAboveFloor(onFloor), 0.01 * lens.height);
#endif
    color = vec4(floorFactor(scenery.shade, sums), 1.0);
#ifdef STAGED
    color = mix(color, vec4(1.0), hazeAt(overFloor(onFloor)));
#endif
}
