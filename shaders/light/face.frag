// Paints the figure's face.
#include "face_paint.glsl"

out vec4 color;

void main() { color = facePaintOn(surfaceAt(gl_FragCoord.xy), skull, shownFace); }
