#include "fieldwalk/field/mesh.hpp"

#include <algorithm>
#include <limits>

#include <meshoptimizer.h>

namespace fieldwalk {
namespace {

// In figure heights.
constexpr float kCell = 1.0f / 320;
constexpr float kLinkTolerance = 0.0002f;
/// Taken off each link's wire, so that the links of a taut chain print apart.
constexpr float kLinkClearance = 0.0005f;

constexpr float kMostOfWire = 0.1f;  ///< either of those, over the wire's radius

}  // namespace

std::uint32_t Mesh::addVertex(vec3 position, vec3 normal) {
    positions.push_back(position);
    normals.push_back(normal);
    return std::uint32_t(positions.size() - 1);
}

void Mesh::addQuad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    triangles.emplace_back(a, b, c);
    triangles.emplace_back(a, c, d);
}

void Mesh::dropLooseVertices() {
    constexpr std::uint32_t kUnused = std::numeric_limits<std::uint32_t>::max();
    Mesh kept;
    std::vector<std::uint32_t> renumbered(positions.size(), kUnused);
    for (Triangle& triangle : triangles)
        for (int corner = 0; corner < 3; corner++) {
            const std::uint32_t old = triangle[corner];
            if (renumbered[old] == kUnused) renumbered[old] = kept.addVertex(positions[old], normals[old]);
            triangle[corner] = renumbered[old];
        }
    positions = std::move(kept.positions);
    normals = std::move(kept.normals);
}

std::vector<Shell> meshField(const Field& field, float height) {
    std::vector<Shell> shells;
    shells.push_back({"figure", meshCones(field.cones, kCell * height)});
    for (Link link : field.links) {
        const float tolerance = std::min(kLinkTolerance * height, kMostOfWire * link.r2 / 2);
        link.r2 -= std::min(kLinkClearance * height, kMostOfWire * link.r2);
        shells.push_back(
            {"link_" + std::to_string(shells.size() - 1), meshLink(link, linkDetailFor(link, tolerance))});
    }
    return shells;
}

Mesh simplified(Mesh mesh, int mostTriangles, std::span<const float> relief) {
    if (std::ssize(mesh.triangles) <= mostTriangles) return mesh;
    std::vector<vec3> shape = mesh.positions;
    for (std::size_t i = 0; i < relief.size(); i++) shape[i] += mesh.normals[i] * relief[i];
    constexpr float kAnyError = 1;
    std::uint32_t* indices = &mesh.triangles[0].x;
    const std::size_t kept =
        meshopt_simplify(indices, indices, 3 * mesh.triangles.size(), &shape[0].x, shape.size(), sizeof(vec3),
                         3 * std::size_t(mostTriangles), kAnyError, 0, nullptr);
    meshopt_optimizeVertexCache(indices, indices, kept, shape.size());
    mesh.triangles.resize(kept / 3);
    mesh.dropLooseVertices();
    return mesh;
}

}  // namespace fieldwalk
