// The output of the marching passes. The depth buffer keeps the nearest, and so takes the field's minimum.
#include "frame.glsl"
#include "surface.glsl"

out uvec4 packedSurface;

void emit(Surface surface) {
    // Of surfaces that coincide, the later solid's shows.
    int rank = surface.solid < kConeSlots ? surface.solid : CONES + (surface.solid & 15);
    surface.range -= float(rank) * kTie * lens.height;
    surface.paint.r = figure.inspection == kInspectSteps ? float(surface.steps) / 255.0 : surface.paint.r;
    packedSurface = packSurface(surface);
    gl_FragDepth = surface.range / lens.farthest;
}
