// One quad for each caster in the map of the extras' shade.
#include "frame.glsl"
#include "extra_layout.glsl"
#include "extra_shade.glsl"

layout(std140) uniform Batch { ExtraCaster batch[kCastersInBatch]; };

out vec3 place;          // along the bone from its start and across it, in light space, and the height there
flat out vec4 outline;   // the radius at the start, its change, the bone's length and the squareness
flat out vec4 softness;  // the penumbra's least width and its growth with height; `isFigure` and `contact`

const float kSinking = 0.5;  // radii behind the bone, where its shadow begins

void main() {
    relay();
    ExtraCaster caster = batch[QUAD];
    vec3 up = mat3(axes.toLight) * lens.floorPlane.xyz, bone = caster.b - caster.a;
    float span = length(bone.xy) + 1e-6, radius = max(caster.ra, caster.rb),
          spread = 2.0 * studio.softness / up.z;
    float highest = max(dot(caster.a, up), dot(caster.b, up)) + lens.floorPlane.w + radius;
    float margin = radius + max(0.5 * (caster.blur + spread * highest), caster.contact);

    vec2 corner = stripCorner(CORNER), along = (bone.xy + vec2(0.0, 1e-6)) / span;
    vec2 local = vec2(corner.y * margin + max(corner.y, 0.0) * span, corner.x * margin);
    // A bone that points at the light has no slope to follow.
    float depth = caster.a.z + bone.z * (0.5 + (local.x - 0.5 * span) / (span + radius)) - kSinking * radius;
    vec3 p = vec3(caster.a.xy + along * local.x + vec2(along.y, -along.x) * local.y, depth);

    place = vec3(local, dot(p, up) + lens.floorPlane.w);
    outline = vec4(caster.ra, caster.rb - caster.ra, span, caster.squareness);
    softness = vec4(caster.blur, spread, caster.isFigure, caster.contact);
    vec3 at = inShadeMap(p * mat3(axes.toLight));
    gl_Position = vec4(2.0 * at.xy - at.z, 0.0, at.z);
}
