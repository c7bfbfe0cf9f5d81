// Red is the shadow's darkness and green how near the light its caster is. Blending keeps the most of each.
#include "frame.glsl"
#include "shadow.glsl"

in vec3 behindLink;
flat in LinkPlace link;
flat in float level;
out vec4 color;

void main() {
    color =
        vec4(linkShadow(link, behindLink, studio.toLight, studio.softness, 0.003 * figure.chainShadowSide),
             level, 0.0, 0.0);
}
