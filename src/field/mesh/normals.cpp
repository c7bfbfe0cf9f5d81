// Each corner takes the field's normal from a little way into its triangle, which is its own side of any
// crease. Corners that nearly agree at a vertex then share their mean.
#include <algorithm>

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {
namespace {

// Cosines.
constexpr float kSameSide = 0.9f;     ///< between normals with no crease between them
constexpr float kLeastFacing = 0.4f;  ///< between a corner's normal and its triangle's
constexpr float kSharedNormal = 0.85f;

std::array<vec3, 3> normalsOver(const Mesh& mesh, Triangle triangle, const FlatField& field) {
    const vec3 cross = mesh.crossOf(triangle), center = mesh.centerOf(triangle);
    const vec3 facing = directionOr(cross * 1e6f, mesh.normals[triangle.x]);
    // A little above the triangle, to be on its side of a thin sheet too.
    const vec3 lift = facing * (0.04f * std::sqrt(glm::length(cross)));
    const auto normalAt = [&](vec3 p) { return directionOr(field.slope(p + lift).gradient, facing); };
    const vec3 middle = normalAt(center);
    std::array<vec3, 3> normals{};
    for (int i = 0; i < 3; i++) {
        const vec3 corner = mesh.positions[triangle[i]];
        vec3 normal = normalAt(glm::mix(corner, center, 0.1f));
        if (glm::dot(normal, middle) < kSameSide) {
            const vec3 further = normalAt(glm::mix(corner, center, 0.45f));
            if (glm::dot(normal, further) < kSameSide && glm::dot(further, facing) > glm::dot(normal, facing))
                normal = further;
        }
        normals[i] = glm::dot(normal, facing) > kLeastFacing   ? normal
                     : glm::dot(middle, facing) > kLeastFacing ? middle
                                                               : facing;
    }
    return normals;
}

}  // namespace

CornerNormals cornerNormalsOf(const Mesh& mesh, const FlatField& field) {
    std::vector<std::array<vec3, 3>> normals(mesh.triangles.size());
    forEachTriangleNear(field, mesh, [&](std::uint32_t i, const FlatField& nearby) {
        normals[i] = normalsOver(mesh, mesh.triangles[i], nearby);
    });

    constexpr std::uint32_t kNone = ~0u;
    CornerNormals shading;
    shading.corners.resize(normals.size());
    std::vector<std::uint32_t> latestAt(mesh.positions.size(), kNone), earlier;
    for (std::size_t i = 0; i < normals.size(); i++) {
        const float weight = 1e3f * std::sqrt(glm::length(mesh.crossOf(mesh.triangles[i]))) + 1e-3f;
        for (int corner = 0; corner < 3; corner++) {
            std::uint32_t& latest = latestAt[mesh.triangles[i][corner]];
            const vec3 normal = normals[i][corner];
            std::uint32_t shared = latest;
            while (shared != kNone &&
                   glm::dot(glm::normalize(shading.normals[shared]), normal) < kSharedNormal)
                shared = earlier[shared];
            if (shared == kNone) {
                earlier.push_back(latest);
                shared = latest = std::uint32_t(shading.normals.size());
                shading.normals.emplace_back(0);
            }
            shading.normals[shared] += normal * weight;
            shading.corners[i][corner] = shared;
        }
    }
    for (vec3& normal : shading.normals) normal = glm::normalize(normal);
    return shading;
}

}  // namespace fieldwalk
