// A cone and its parent, handed from a vertex shader to its fragments. WebGL passes no struct within a
// struct.
#include "frame.glsl"

PASSED RoundCone passedOwn;
PASSED RoundCone passedParent;
PASSED vec4 passedOwnPaint;  // and `face`
PASSED vec4 passedParentPaint;
PASSED vec3 passedBlend;  // the cone's own `k`, `pixel` and `runsOn`

#ifdef VERTEX_STAGE
void passCones(PosedCone own, PosedCone parent) {
    passedOwn = own.cone;
    passedParent = parent.cone;
    passedOwnPaint = vec4(own.paint, own.face);
    passedParentPaint = vec4(parent.paint, parent.face);
    passedBlend = vec3(own.k, own.pixel, own.runsOn);
}
#else
PosedCone passedCone(RoundCone cone, vec4 paint) {
    return PosedCone(cone, paint.rgb, passedBlend.x, passedBlend.y, 0, paint.a, 0, passedBlend.z);
}
PosedCone ownCone() { return passedCone(passedOwn, passedOwnPaint); }
PosedCone parentCone() { return passedCone(passedParent, passedParentPaint); }
#endif
