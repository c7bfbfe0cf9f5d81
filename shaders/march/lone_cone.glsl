// A cone by itself, handed from a vertex shader to lone_cone.frag.
#include "frame.glsl"

PASSED RoundCone loneCone;  // not grown by the fringe
PASSED vec4 lonePaint;      // the square root of its linear colour, and a pixel's width at it
PASSED vec4 loneFinish;
PASSED ivec3 loneNumbers;  // the first of the table's shapes that paint it, how many do, and its solid

#ifdef VERTEX_STAGE
void passLoneCone(PosedCone cone, vec3 finish, ivec2 paints, int solid) {
    cone.cone.radius -= lens.fringe * cone.pixel;
    loneCone = cone.cone;
    lonePaint = vec4(cone.paint, cone.pixel);
    loneFinish = vec4(finish, cone.face);
    loneNumbers = ivec3(paints, solid);
}
#endif
