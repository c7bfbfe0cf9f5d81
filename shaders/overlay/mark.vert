// One quad for each mark: facing the eye, or lying on the floor.
#include "shadow_quad.glsl"
#include "mark_layout.glsl"

out vec3 place;  // in the mark's own plane
flat out RoundCone stroke;
flat out vec4 ink;

void main() {
    relay();
    Mark mark = marks[QUAD];
    ink = mark.color;
#ifdef ON_FLOOR
    vec3 a = vec3((mat3(axes.toWorld) * mark.a).xz, mark.ra),
         b = vec3((mat3(axes.toWorld) * mark.b).xz, mark.rb);
    vec3 margin = vec3(0.0, 0.0, mark.ra);
#else
    // In pixels, with the radii as shares of the picture's height.
    vec3 a =
        vec3((mark.a.xy / mark.a.z - lens.cornerRay) / lens.pixel, max(mark.ra * lens.pictureSize.y, 0.5));
    vec3 b =
        vec3((mark.b.xy / mark.b.z - lens.cornerRay) / lens.pixel, max(mark.rb * lens.pictureSize.y, 0.5));
    vec3 margin = vec3(0.0, 0.0, 1.0);
#endif
    stroke = makeRoundCone(vec3(a.xy, 0.0), vec3(b.xy, 0.0), a.z, b.z);
    place = vec3(cornerAround(CORNER, a + margin, b + margin), 0.0);
#ifdef ON_FLOOR
    gl_Position = floorClipPosition(place.xy);
#else
    gl_Position = vec4(place.xy / lens.tileSize * 2.0 - 1.0, 0.0, min(mark.a.z, mark.b.z) > 0.0 ? 1.0 : -1.0);
#endif
}
