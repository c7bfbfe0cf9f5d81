// Paints the face over the skin's colour, for the lighting to use in its place.
#include "surface.glsl"

out vec4 color;

void main() {
    Surface s = surfaceAt(ivec2(gl_FragCoord.xy));
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy)), p = ray * s.range;
    vec3 at = normalize((p - skull.center) * mat3(skull.left, skull.up, skull.ahead));
    float blur = lens.pixel * p.z * skull.overRadius * inversesqrt(max(-dot(s.normal, ray), 0.1));
    vec3 painted = paintFace(shownFace, s.paint * s.paint, skull.hair, skull.iris, at, blur);
    color = vec4(mix(s.paint, sqrt(painted), s.face), 1.0);
}
