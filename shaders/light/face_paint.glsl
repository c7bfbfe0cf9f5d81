// A face over the skin's colour, for the lighting to use in its place.
#include "surface.glsl"

vec4 facePaintOn(Surface s, Skull ball, Face face) {
    vec3 ray = normalize(rayThrough(gl_FragCoord.xy)), p = ray * s.range;
    vec3 at = normalize((p - ball.center) * mat3(ball.left, ball.up, ball.ahead));
    float blur = lens.pixel * p.z * ball.overRadius * inversesqrt(max(-dot(s.normal, ray), 0.1));
    vec3 painted = paintFace(face, s.paint * s.paint, ball.hair, ball.iris, at, blur);
    return vec4(mix(s.paint, sqrt(painted), s.face), 1.0);
}
