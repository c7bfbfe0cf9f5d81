#include "fieldwalk/field/mesh.hpp"

#include <algorithm>
#include <numeric>

namespace fieldwalk {
namespace {

// In figure heights.
constexpr float kCell = 1.0f / 320;
constexpr float kTolerance = 0.00005f, kLinkTolerance = 0.0002f;

constexpr float kMostOfWire = 0.05f;  ///< a link's tolerance, over its wire's radius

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

void Mesh::append(const Mesh& other) {
    const auto first = std::uint32_t(positions.size());
    for (const Triangle& triangle : other.triangles) triangles.push_back(triangle + first);
    positions.insert(positions.end(), other.positions.begin(), other.positions.end());
    normals.insert(normals.end(), other.normals.begin(), other.normals.end());
}

std::vector<std::uint32_t> Mesh::dropLooseVertices() {
    std::vector<std::uint32_t> numbers(positions.size()), kept;
    for (const Triangle& t : triangles) numbers[t.x] = numbers[t.y] = numbers[t.z] = 1;
    for (std::uint32_t old = 0; old < numbers.size(); old++) {
        if (numbers[old] == 0) continue;
        numbers[old] = std::uint32_t(kept.size());
        positions[kept.size()] = positions[old];
        normals[kept.size()] = normals[old];
        kept.push_back(old);
    }
    for (Triangle& t : triangles) t = {numbers[t.x], numbers[t.y], numbers[t.z]};
    positions.resize(kept.size());
    normals.resize(kept.size());
    return kept;
}

Bounds Mesh::bounds() const {
    Bounds box;
    for (const vec3 position : positions) box.include(position, 0);
    return box;
}

std::vector<std::uint32_t> shellLeaders(const Mesh& mesh) {
    std::vector<std::uint32_t> leaders(mesh.positions.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    for (const Triangle& triangle : mesh.triangles) {
        const Triangle heads(leaderOf(triangle.x), leaderOf(triangle.y), leaderOf(triangle.z));
        leaders[heads.x] = leaders[heads.y] = leaders[heads.z] = std::min({heads.x, heads.y, heads.z});
    }
    for (std::uint32_t& leader : leaders) leader = leaders[leader];
    return leaders;
}

void forEachTriangleNear(const FlatField& field, const Mesh& mesh,
                         const std::function<void(std::uint32_t, const FlatField&)>& visit) {
    std::vector<vec3> centers;
    std::vector<float> radii;
    for (const Triangle& t : mesh.triangles) {
        const vec3 center = centers.emplace_back(mesh.centerOf(t));
        const auto toCorner = [&](int i) { return glm::distance(center, mesh.positions[t[i]]); };
        radii.push_back(1.1f * std::max({toCorner(0), toCorner(1), toCorner(2)}));
    }
    if (radii.empty()) return;
    forEachNear(field, centers, std::ranges::max(radii), [&](std::uint32_t i, const FlatField& nearby) {
        if (nearby.shapes().size() == 1)
            visit(i, nearby);
        else
            visit(i, nearby.within(centers[i], radii[i]));
    });
}

float areaOf(const FlatSolid& solid) {
    const auto areaWithin = [](const Bounds& box) {
        const vec3 size = box.high - box.low;
        return 1.4f * (size.x * size.y + size.y * size.z + size.z * size.x);
    };
    float area = 0;
    for (const Shape& shape : solid.shapes)
        if (shape.op == ShapeOp::Add)
            area +=
                areaWithin(Solid({{.kind = shape.kind, .size = shape.size, .round = shape.round}}).bounds());
    return std::min(area, 2 * areaWithin(Solid(solid.shapes).bounds()));
}

float cellFor(const FlatField& field, float cell) {
    constexpr float kMostSquares = 1.5e6f, kMostAcross = 1 << 16;
    if (field.solids().empty()) return cell;
    float area = 0;
    for (const FlatSolid& solid : field.solids()) area += areaOf(solid);
    const Bounds box = field.bounds();
    const vec3 size = box.high - box.low;
    area = std::min(area, 3 * (size.x * size.y + size.y * size.z + size.z * size.x));
    return std::max({cell, std::sqrt(area / kMostSquares), glm::length(size) / kMostAcross});
}

std::vector<Shell> meshField(const Field& field, float height) {
    // A clip can carry the figure so far that floats are coarse there.
    const vec3 center = field.cones.empty() ? vec3(0) : field.cones.front().a;
    std::vector<FlatSolid> solids = flatSolidsOf(field);
    for (FlatSolid& solid : solids)
        for (Shape& shape : solid.shapes) shape.center -= center;
    const FlatField flat(std::move(solids));

    std::vector<Shell> shells(1, {"figure", meshSurface(flat, cellFor(flat, kCell * height))});
    simplify(shells[0].mesh, {.tolerance = kTolerance * height});
    shells[0].shading = cornerNormalsOf(shells[0].mesh, flat);
    for (vec3& position : shells[0].mesh.positions) position += center;
    for (const Link& link : field.links) {
        const Mesh mesh =
            meshLink(link, linkDetailFor(link, std::min(kLinkTolerance * height, kMostOfWire * link.r2)));
        shells.push_back({"link_" + std::to_string(shells.size() - 1), mesh, {mesh.normals, mesh.triangles}});
    }
    return shells;
}

}  // namespace fieldwalk
