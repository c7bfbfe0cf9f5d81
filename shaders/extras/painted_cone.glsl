// The paint on an extra's cone.
#include "shape_table.glsl"
#include "surface.glsl"

// `paints` are the first of the table's shapes that paint it, and how many do.
Surface painted(Surface s, vec3 ray, float pixel, ivec2 paints) {
    Spot spot = Spot(ray * s.range, ray, s.normal / min(dot(s.normal, ray), -0.25), pixel);
    Coated coat = coatShapes(Coated(Gauge(0.0, s.normal, 0.0), s.paint * s.paint, vec4(s.finish, s.face)),
                             spot, paints.x, paints.y);
    s.paint = sqrt(coat.paint);
    s.finish = coat.finish.xyz;
    s.face = coat.finish.w;
    return s;
}
