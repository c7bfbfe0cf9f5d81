// One quad for each link in the map of the shadow that the chain casts on the body.
#include "shadow_quad.glsl"
#include "link_layout.glsl"

out vec3 behindLink;  // view space
flat out LinkPlace link;
flat out float level;  // the link's far side, along the map's depth

void main() {
    relay();
    link = links[QUAD];
    vec3 center = mat3(axes.toLight) * link.center, bar = mat3(axes.toLight) * link.y * link.le;
    // The body is taken to be about a limb's width behind the link.
    float gap = 0.04 * lens.height;
    float radius = link.r1 + link.r2 + studio.softness * gap + 0.01 * figure.chainShadowSide;
    vec2 corner = cornerAround(CORNER, vec3(center.xy - bar.xy, radius), vec3(center.xy + bar.xy, radius));
    behindLink = vec3(corner, center.z - gap) * mat3(axes.toLight);
    level = (center.z - abs(bar.z) - link.r1 - figure.chainShadowCorner.z) / figure.chainShadowSide;
    gl_Position = vec4((corner - figure.chainShadowCorner.xy) / figure.chainShadowSide * 2.0 - 1.0, 0.0, 1.0);
}
