#include "fieldwalk/field/field.hpp"

#include <algorithm>

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {

float distanceTo(const Cone& cone, vec3 p) {
    return cone.isSculpted() ? cone.placed.distance(p) : sdf::roundConeSDF(p, sdf::prepare(cone));
}

float distanceTo(const Link& link, vec3 p) {
    const vec3 local = (p - link.center) * mat3(link.x, link.y, glm::cross(link.x, link.y));
    return sdf::linkSDF(local, link.le, link.r1, link.r2);
}

float distanceToSolid(const Field& field, int solid, vec3 p) {
    const Part* part = field.partOf(solid);
    return part ? part->placed.distance(p) : distanceTo(field.cones[solid], p);
}

float distanceToBlend(const Field& field, int solid, vec3 p) {
    const float own = distanceToSolid(field, solid, p);
    const int parent = field.parentOf(solid);
    return parent < 0 ? own : sdf::smin(own, distanceToSolid(field, parent, p), field.blendOf(solid));
}

float distanceTo(const Field& field, vec3 p) {
    float nearest = 1e30f;
    for (int i = 0; i < field.solidCount(); i++) nearest = std::min(nearest, distanceToBlend(field, i, p));
    for (const Link& link : field.links) nearest = std::min(nearest, distanceTo(link, p));
    return nearest;
}

Coat coatAt(const Field& field, int solid, vec3 p) {
    return field.isBare(solid) ? Coat{{field.cones[solid].swatch}} : field.placed(solid).shapeAt(p).coat;
}

Bounds boundsOf(const Field& field) {
    Bounds bounds;
    forEachBoundingSphere(field, [&](vec3 center, float radius) { bounds.include(center, radius); });
    return bounds;
}

}  // namespace fieldwalk
