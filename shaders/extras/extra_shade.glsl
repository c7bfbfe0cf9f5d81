// The map of the extras' shade, which lies on the floor. Red is their shadow there and alpha their occlusion.
// Green is the height of the highest that the light passes on its way there, and blue the same for the
// scene's own figure. Both fall to 0 across the penumbra.
#include "frame.glsl"

uniform sampler2D extraShade;

// Where the point's shadow falls in the map, times z.
vec3 inShadeMap(vec3 view) {
    vec4 p = vec4(view, 1.0);
    return vec3(dot(shadeMap.u, p), dot(shadeMap.v, p), dot(shadeMap.w, p));
}

vec4 shadeUnder(vec3 view) {
    vec3 at = inShadeMap(view);
    return textureLod(extraShade, at.xy / max(at.z, 1e-6), 0.0);
}

// The shares of the light that the extras, and the scene's own figure, hide from a surface.
vec2 extraShadows(vec3 view, vec3 normal) {
    float texel = shadeMap.texel * dot(shadeMap.w, vec4(view, 1.0));
    view += normal * texel;
    vec2 above = shadeUnder(view).gb * shadeMap.top - heightAboveFloor(view) - shadeMap.top / 255.0;
    return clamp(above / (0.12 * lens.height + texel), 0.0, 1.0);
}
