#include "frame.glsl"
#include "extra_layout.glsl"

PosedCone posed(ExtraCone cone, float k, float runsOn) {
    float growth = lens.fringe * cone.pixel;
    return PosedCone(makeRoundCone(cone.a, cone.b, cone.ra + growth, cone.rb + growth), sqrt(cone.paint), k,
                     cone.pixel, 0, cone.finish.w, 0, runsOn);
}
