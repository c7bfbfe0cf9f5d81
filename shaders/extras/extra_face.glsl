// The face that a quad paints. Only llvmpipe needs it handed on, and WebGL could not.
#include "frame.glsl"
#include "extra_layout.glsl"

layout(std140) uniform Batch { ExtraFace batch[kFacesInBatch]; };
