// As face.frag, for a member of a crowd.
#include "extra_face.glsl"
#include "face_paint.glsl"

flat in ivec2 indexAndSolid;
out vec4 color;

void main() {
    Surface s = surfaceAt(gl_FragCoord.xy);
    if (s.solid != indexAndSolid.y) discard;
#ifdef SOFTWARE
    color = facePaintOn(s, skull, shownFace);
#else
    color = facePaintOn(s, batch[indexAndSolid.x].ball, batch[indexAndSolid.x].face);
#endif
}
