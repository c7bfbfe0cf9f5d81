// One quad on the floor under each cone, part or link that is near enough to darken it.
#include "shadow_quad.glsl"
#include "shadow.glsl"
#include "link_layout.glsl"

// All in world axes, with y the height above the floor.
out vec3 onFloor;
flat out vec4 start;  // centre and radius
flat out vec4 end;
flat out float strength;

vec3 toWorld(vec3 view) { return mat3(axes.toWorld) * view + vec3(0.0, lens.floorPlane.w, 0.0); }

vec3 contactDisc(vec4 ball) {
    float reach = kContactReach * ball.w;
    return vec3(ball.xz, sqrt(max(reach * reach - ball.y * ball.y, 0.0)));
}

void main() {
    relay();
#ifdef LINKS
    LinkPlace link = links[QUAD];
    float radius = 0.5 * link.r1 + link.r2;
    start = vec4(toWorld(link.center - link.y * link.le), radius);
    end = vec4(toWorld(link.center + link.y * link.le), radius);
    strength = kLinkContact;
#else
    Caster caster = casters[QUAD];
    start = vec4(toWorld(caster.start * mat3(axes.toLight)), caster.radius);
    end =
        vec4(toWorld((caster.start + caster.bone) * mat3(axes.toLight)), caster.radius + caster.radiusChange);
    strength = kConeContact;
#endif
    vec2 corner = cornerAround(CORNER, contactDisc(start), contactDisc(end));
    onFloor = vec3(corner.x, 0.0, corner.y);
    gl_Position = floorClipPosition(corner);
}
