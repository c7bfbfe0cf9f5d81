// Marching cubes under an octree. The field changes no faster than distance does, so one sample at the middle
// of a block tells whether the surface can cross it, and which cones can matter there. The cost therefore
// follows the surface and not the volume.
#include <algorithm>
#include <limits>
#include <memory_resource>
#include <numeric>
#include <unordered_map>

#include "cube_cases.hpp"
#include "fieldwalk/field/mesh.hpp"
#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

using glm::ivec3;

constexpr int kLeafCells = 4;  ///< a side
constexpr int kLeafPoints = kLeafCells + 1;
constexpr float kHalfDiagonal = 0.8661f;  ///< of a unit cube
constexpr int kRootSteps = 3;
/// How near to a grid point a vertex may come, in cells, so that no triangle collapses.
constexpr float kLeastEdgeShare = 0.01f;

/// A cone blended with its parent.
struct ConePair {
    sdf::RoundCone own, parent;
    float k;
    bool blends;

    float distance(vec3 p) const {
        const float toOwn = sdf::roundConeSDF(p, own);
        return blends ? sdf::smin(toOwn, sdf::roundConeSDF(p, parent), k) : toOwn;
    }
};

using Parts = std::vector<const ConePair*>;

float distanceTo(const Parts& parts, vec3 p) {
    float nearest = std::numeric_limits<float>::max();
    for (const ConePair* part : parts) nearest = std::min(nearest, part->distance(p));
    return nearest;
}

template <typename Visit>
void forEachPoint(int side, Visit visit) {
    for (int z = 0; z < side; z++)
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++) visit(ivec3(x, y, z));
}

/// Works in metres from the grid's first point.
class Mesher {
public:
    Mesher(float cell, float leastEdgeShare) : cell_(cell), leastEdgeShare_(leastEdgeShare) {}

    void visit(ivec3 corner, int cells, const Parts& parts) {
        const vec3 middle = (vec3(corner) + float(cells) / 2) * cell_;
        const float reach = (float(cells) * kHalfDiagonal + 0.25f) * cell_;
        Parts near;
        for (const ConePair* part : parts) {
            const float distance = part->distance(middle);
            if (distance < -reach) return;
            if (distance < reach) near.push_back(part);
        }
        if (near.empty()) return;
        if (cells == kLeafCells) return march(corner, near);
        forEachPoint(2, [&](ivec3 child) { visit(corner + child * (cells / 2), cells / 2, near); });
    }

    Mesh take() { return std::move(mesh_); }

private:
    void march(ivec3 corner, const Parts& parts) {
        std::array<float, std::size_t(kLeafPoints) * kLeafPoints * kLeafPoints> samples{};
        const auto sample = [&](ivec3 at) -> float& {
            return samples[(at.z * kLeafPoints + at.y) * kLeafPoints + at.x];
        };
        forEachPoint(kLeafPoints,
                     [&](ivec3 at) { sample(at) = distanceTo(parts, vec3(corner + at) * cell_); });
        forEachPoint(kLeafCells, [&](ivec3 cube) {
            int inside = 0;
            for (int i = 0; i < kCubeCorners; i++) inside |= int(sample(cube + cornerOffset(i)) < 0) << i;
            const auto vertexOn = [&](CubeEdge edge) {
                const ivec3 from = cube + cornerOffset(edge.corner), to = from + cornerOffset(1 << edge.axis);
                const auto [entry, isNew] = vertices_.try_emplace(edgeKey(corner + from, edge.axis));
                if (isNew)
                    entry->second = addVertex(corner + from, edge.axis, {sample(from), sample(to)}, parts);
                return entry->second;
            };
            for (const auto& edges : cases_[inside]) {
                const Triangle triangle{vertexOn(edges[0]), vertexOn(edges[1]), vertexOn(edges[2])};
                mesh_.triangles.push_back(triangle);
            }
        });
    }

    static std::uint64_t edgeKey(ivec3 from, int axis) {
        return std::uint64_t(from.z) << 42 | std::uint64_t(from.y) << 22 | std::uint64_t(from.x) << 2 | axis;
    }

    /// Finds the crossing by false position. `ends` are the field's values at the edge's ends.
    std::uint32_t addVertex(ivec3 from, int axis, vec2 ends, const Parts& parts) {
        const auto pointAt = [&](float share) {
            return (vec3(from) + vec3(cornerOffset(1 << axis)) * share) * cell_;
        };
        vec2 bracket(0, 1);
        const auto guess = [&] { return glm::mix(bracket[0], bracket[1], ends[0] / (ends[0] - ends[1])); };
        for (int step = 0; step < kRootSteps; step++) {
            const float share = guess(), value = distanceTo(parts, pointAt(share));
            if (std::abs(value) < kLeastEdgeShare * cell_) break;
            const int replaced = (value < 0) == (ends[0] < 0) ? 0 : 1;
            bracket[replaced] = share;
            ends[replaced] = value;
        }
        const vec3 position = pointAt(std::clamp(guess(), leastEdgeShare_, 1 - leastEdgeShare_));
        return mesh_.addVertex(position, normalAt(position, parts));
    }

    vec3 normalAt(vec3 p, const Parts& parts) const {
        vec3 slope(0);
        for (const vec3 tap : {vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1), vec3(1, 1, 1)})
            slope += tap * distanceTo(parts, p + tap * (0.05f * cell_));
        return directionOr(slope, kUp);
    }

    float cell_, leastEdgeShare_;
    const CubeCases& cases_ = cubeCases();
    Mesh mesh_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<std::uint64_t, std::uint32_t> vertices_{&arena_};
};

/// Drops the shells that face inward: pockets of air shut in where limbs press together.
void fillCavities(Mesh& mesh) {
    std::vector<std::uint32_t> leaders(mesh.positions.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto shellOf = [&](std::uint32_t vertex) {
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    for (const Triangle& triangle : mesh.triangles) {
        const std::uint32_t shell = shellOf(triangle.x);
        leaders[shellOf(triangle.y)] = shell;
        leaders[shellOf(triangle.z)] = shell;
    }
    std::vector<double> volumes(leaders.size());
    for (const Triangle& triangle : mesh.triangles) {
        const std::uint32_t shell = shellOf(triangle.x);
        const auto corner = [&](int i) { return mesh.positions[triangle[i]] - mesh.positions[shell]; };
        volumes[shell] += glm::dot(corner(0), glm::cross(corner(1), corner(2)));
    }
    if (std::erase_if(mesh.triangles, [&](Triangle triangle) { return volumes[shellOf(triangle.x)] <= 0; }) >
        0)
        mesh.dropLooseVertices();
}

std::vector<ConePair> partsOf(std::span<const Cone> cones, vec3 origin) {
    const auto prepare = [&](const Cone& cone) {
        return sdf::makeRoundCone(cone.a - origin, cone.b - origin, cone.ra, cone.rb);
    };
    std::vector<ConePair> parts;
    for (const Cone& cone : cones) {
        const bool blends = cone.parent >= 0;
        parts.push_back({prepare(cone), prepare(blends ? cones[cone.parent] : cone), cone.k, blends});
    }
    return parts;
}

float largestOf(vec3 v) { return std::max({v.x, v.y, v.z}); }

}  // namespace

Mesh meshCones(std::span<const Cone> cones, float cell) {
    if (cones.empty()) return {};
    const Bounds bounds = boundsOf({.cones = {cones.begin(), cones.end()}});
    const vec3 origin = bounds.low - 1.5f * cell;
    int cells = kLeafCells;
    while (float(cells - 1) * cell < largestOf(bounds.high - origin)) cells *= 2;

    const std::vector<ConePair> parts = partsOf(cones, origin);
    Parts all;
    for (const ConePair& part : parts) all.push_back(&part);
    // A clip can carry the figure so far that floats are coarse there.
    const float rounding = largestOf(glm::abs(origin)) * std::numeric_limits<float>::epsilon();
    Mesher mesher(cell, std::clamp(3 * rounding / cell, kLeastEdgeShare, 0.3f));
    mesher.visit(ivec3(0), cells, all);
    Mesh mesh = mesher.take();
    fillCavities(mesh);
    for (vec3& position : mesh.positions) position += origin;
    return mesh;
}

}  // namespace fieldwalk
