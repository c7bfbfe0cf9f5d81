// A link is a circle swept along a stadium, so it needs no grid.
#include <algorithm>

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {
namespace {

/// How many chords stay within `tolerance` of a half circle.
int chordsFor(float radius, float tolerance) {
    return int(std::ceil(kPi / (2 * std::acos(std::max(1 - tolerance / radius, 0.0f)))));
}

/// Shorter than this, over the wire's radius, the straight sides would be triangles of no area.
constexpr float kShortestSide = 0.02f;

}  // namespace

LinkDetail linkDetailFor(const Link& link, float tolerance) {
    return {std::max(2, chordsFor(link.r1 + link.r2, tolerance)),
            std::max(4, 2 * chordsFor(link.r2, tolerance))};
}

Mesh meshLink(const Link& link, LinkDetail detail) {
    Mesh mesh;
    const vec3 flat = glm::cross(link.x, link.y);
    const bool hasSides = link.le > kShortestSide * link.r2;
    const int ringsPerEnd = detail.bend + (hasSides ? 1 : 0), rings = 2 * ringsPerEnd;
    for (int ring = 0; ring < rings; ring++) {
        const float end = ring < ringsPerEnd ? 1 : -1;
        const float turn = kPi * float(ring % ringsPerEnd) / float(detail.bend);
        const vec3 outward = end * (link.x * std::cos(turn) + link.y * std::sin(turn));
        const vec3 middle = link.center + link.y * (end * link.le) + outward * link.r1;
        for (int i = 0; i < detail.wire; i++) {
            const float around = 2 * kPi * float(i) / float(detail.wire);
            const vec3 normal = glm::normalize(outward * std::cos(around) + flat * std::sin(around));
            mesh.addVertex(middle + normal * link.r2, normal);
        }
    }
    const auto vertex = [&](int ring, int i) { return ring % rings * detail.wire + i % detail.wire; };
    for (int ring = 0; ring < rings; ring++)
        for (int i = 0; i < detail.wire; i++)
            mesh.addQuad(vertex(ring, i), vertex(ring + 1, i), vertex(ring + 1, i + 1), vertex(ring, i + 1));
    return mesh;
}

}  // namespace fieldwalk
