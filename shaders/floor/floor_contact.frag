// Adds the share of the sky that one cone or link hides from the floor to green.
#include "frame.glsl"

in vec3 onFloor;
flat in vec4 start;
flat in vec4 end;
flat in float strength;
out vec4 sums;

void main() {
    vec3 bone = end.xyz - start.xyz;
    vec4 ball = mix(start, end, clamp(dot(onFloor - start.xyz, bone) / (dot(bone, bone) + 1e-12), 0.0, 1.0));
    vec3 toBall = ball.xyz - onFloor;
    float squared = max(dot(toBall, toBall) / (ball.w * ball.w), 1.0);
    float hidden = clamp(toBall.y / ball.w * inversesqrt(squared), 0.0, 1.0) / squared;
    float window = max(1.0 - squared / (kContactReach * kContactReach), 0.0);
    sums = vec4(0.0, strength * hidden * window, 0.0, 0.0);
}
