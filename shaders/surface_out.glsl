// The output of the marching passes. The depth buffer keeps the nearest, and so takes the field's minimum.
#include "frame.glsl"
#include "surface.glsl"

out uvec4 packedSurface;

void emit(Surface surface) {
    packedSurface = packSurface(surface);
    gl_FragDepth = surface.range / lens.farthest;
}
