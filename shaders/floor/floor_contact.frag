// Adds the share of the sky that one cone or link hides from the floor to green.
#include "frame.glsl"
#include "shadow.glsl"

in vec3 onFloor;
flat in vec4 start;
flat in vec4 end;
flat in float strength;
out vec4 sums;

void main() { sums = vec4(0.0, strength * floorContact(start, end, onFloor), 0.0, 0.0); }
