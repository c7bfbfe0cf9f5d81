// One quad for each sculpt, which the host has fitted around it.
#include "frame.glsl"

layout(std140) uniform Batch { Sculpt batch[kSculptsInBatch]; };

flat out Sculpt sculpt;

void main() {
    relay();
    sculpt = batch[QUAD];
    vec4 corners = CORNER < 2 ? sculpt.lowerCorners : sculpt.upperCorners;
    vec2 corner = (CORNER & 1) == 0 ? corners.xy : corners.zw;
    gl_Position = vec4((corner - lens.cornerRay) * 2.0 / (lens.pixel * lens.tileSize) - 1.0, 0.0, 1.0);
}
