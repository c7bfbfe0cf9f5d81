// The floor's colour under one shadow. Blending keeps the darkest, so overlapping shadows do not double.
#include "ground.glsl"
#include "shadow.glsl"

in vec3 onFloor;
#ifdef LINKS
flat in LinkPlace link;
#else
flat in Caster caster;
#endif
out vec4 color;

void main() {
    float blur = scenery.shadowBlur * onFloor.z;
#ifdef LINKS
    float shadow = linkShadow(link, onFloor, studio.toLight, studio.softness, blur);
#else
    float shadow = eased(coneShadow(caster, mat3(axes.toLight) * onFloor, studio.softness, blur));
#endif
    // The square root stands in for sRGB's curve, which over this range it follows to within 2%.
    color = vec4(groundAt(gl_FragCoord.xy) * sqrt(mix(vec3(1.0), scenery.shade, shadow)) + dither(gl_FragCoord.xy), 1.0);
}
