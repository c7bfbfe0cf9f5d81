#include "fieldwalk/field/field.hpp"

#include <algorithm>

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {

float distanceTo(const Cone& cone, vec3 p) { return sdf::roundConeSDF(p, sdf::prepare(cone)); }

float distanceTo(const Link& link, vec3 p) {
    const vec3 local = (p - link.center) * mat3(link.x, link.y, glm::cross(link.x, link.y));
    return sdf::linkSDF(local, link.le, link.r1, link.r2);
}

float distanceToPart(const Field& field, int index, vec3 p) {
    const Cone& cone = field.cones[index];
    const float own = distanceTo(cone, p);
    return cone.parent < 0 ? own : sdf::smin(own, distanceTo(field.cones[cone.parent], p), cone.k);
}

float distanceTo(const Field& field, vec3 p) {
    float nearest = 1e30f;
    for (int i = 0; i < std::ssize(field.cones); i++)
        nearest = std::min(nearest, distanceToPart(field, i, p));
    for (const Link& link : field.links) nearest = std::min(nearest, distanceTo(link, p));
    return nearest;
}

Bounds boundsOf(const Field& field) {
    Bounds bounds;
    forEachBoundingSphere(field, [&](vec3 center, float radius) { bounds.include(center, radius); });
    return bounds;
}

}  // namespace fieldwalk
