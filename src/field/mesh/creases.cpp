// After Kobbelt et al., Feature Sensitive Surface Extraction from Volume Data (2001), but by splitting edges,
// which cannot make a manifold anything else.
#include "creases.hpp"

#include <algorithm>
#include <unordered_map>

namespace fieldwalk {
namespace {

constexpr float kCreaseCosine = 0.92f;  ///< between the normals at an edge's ends
// In cells.
constexpr float kFurthestCrease = 1.6f, kFurthestCorner = 2.8f, kShortestSplit = 0.05f,
                kCreaseTolerance = 0.004f;

std::uint64_t keyOfEdge(std::uint32_t a, std::uint32_t b) {
    return std::uint64_t(std::min(a, b)) << 32 | std::max(a, b);
}

/// The first point of the surface on the line along `up`, out from inside or in from outside.
std::optional<vec3> surfaceAlong(const FlatField& field, vec3 start, vec3 up, float guess, float cell) {
    const auto at = [&](float rise) { return field.distance(start + up * rise); };
    const float tolerance = kCreaseTolerance * cell, first = at(0);
    if (std::abs(guess) < kFurthestCrease * cell && field.slope(start + up * guess).isWithin(tolerance))
        return start + up * guess;
    const float stride = (first < 0 ? 0.25f : -0.25f) * cell;
    for (int step = 0; float(step) * std::abs(stride) < kFurthestCrease * cell; step++) {
        vec2 bracket = vec2(step, step + 1) * stride;
        if ((at(bracket[1]) < 0) == (first < 0)) continue;
        while (std::abs(bracket[1] - bracket[0]) > tolerance) {
            const float middle = (bracket[0] + bracket[1]) / 2;
            bracket[(at(middle) < 0) == (first < 0) ? 0 : 1] = middle;
        }
        return start + up * ((bracket[0] + bracket[1]) / 2);
    }
    return std::nullopt;
}

/// Lifts the edge along its own normal, so that the triangles on it do not fold over. `facing` is theirs.
std::optional<SurfacePoint> creaseOver(const FlatField& field, const SurfacePoint& a, const SurfacePoint& b,
                                       vec3 facing, float cell) {
    constexpr float kLeastShare = 0.04f, kOpposite = -0.9f;
    const vec3 edge = b.position - a.position;
    const bool isRim = glm::dot(a.normal, b.normal) < kOpposite;
    // Across a rim the two normals cancel. What is left of the triangles' is in the sheet, and leads out.
    const vec3 up =
        directionOr(isRim ? facing - a.normal * glm::dot(facing, a.normal) : a.normal + b.normal, kUp);
    // Where the two tangent planes meet: a share of the edge, and a rise above it.
    const glm::mat2 planes(glm::dot(a.normal, edge), glm::dot(b.normal, edge), glm::dot(a.normal, up),
                           glm::dot(b.normal, up));
    vec2 meeting(0.5f, kFurthestCrease * cell);
    if (!isRim && std::abs(glm::determinant(planes)) > 1e-3f * cell)
        meeting = glm::inverse(planes) * vec2(0, planes[0][1]);
    const vec3 start = a.position + edge * std::clamp(meeting[0], kLeastShare, 1 - kLeastShare);
    const std::optional<vec3> found = surfaceAlong(field, start, up, meeting[1], cell);
    if (!found) return std::nullopt;
    return SurfacePoint{*found, up};
}

/// Where the tangent planes at a triangle's corners meet, if that is a corner of the field.
std::optional<SurfacePoint> cornerOver(const Mesh& mesh, Triangle triangle, const FlatField& field,
                                       float cell) {
    constexpr float kLeastVolume = 0.15f, kOnSurface = 0.03f;
    const mat3 normals(mesh.normals[triangle.x], mesh.normals[triangle.y], mesh.normals[triangle.z]);
    if (std::abs(glm::determinant(normals)) < kLeastVolume) return std::nullopt;
    const vec3 center = mesh.centerOf(triangle);
    vec3 heights;
    for (int i = 0; i < 3; i++) heights[i] = glm::dot(normals[i], mesh.positions[triangle[i]] - center);
    const vec3 offset = heights * glm::inverse(normals);
    if (glm::length(offset) > kFurthestCorner * cell ||
        !field.slope(center + offset).isWithin(kOnSurface * cell))
        return std::nullopt;
    return SurfacePoint{center + offset, directionOr(normals * vec3(1), kUp)};
}

}  // namespace

void splitEdges(Mesh& mesh, std::span<const EdgeSplit> splits,
                const std::function<std::optional<std::uint32_t>(Triangle)>& centerFor) {
    constexpr std::uint32_t kWhole = ~0u;
    std::unordered_map<std::uint64_t, std::uint32_t> middles(splits.size());
    std::vector<bool> endsASplit(mesh.positions.size());
    for (const EdgeSplit& split : splits) {
        middles[keyOfEdge(split.from, split.to)] = split.middle;
        endsASplit[split.from] = endsASplit[split.to] = true;
    }
    const auto middleOf = [&](std::uint32_t a, std::uint32_t b) {
        const auto found = endsASplit[a] && endsASplit[b] ? middles.find(keyOfEdge(a, b)) : middles.end();
        return found == middles.end() ? kWhole : found->second;
    };
    std::vector<Triangle> whole;
    whole.swap(mesh.triangles);
    mesh.triangles.reserve(whole.size() + 2 * splits.size());
    for (Triangle t : whole) {
        Triangle m(middleOf(t.x, t.y), middleOf(t.y, t.z), middleOf(t.z, t.x));
        const int count = int(m.x != kWhole) + int(m.y != kWhole) + int(m.z != kWhole);
        while ((count == 1 || count == 2) && (m.x == kWhole || m.z != kWhole)) {
            t = {t.y, t.z, t.x};
            m = {m.y, m.z, m.x};
        }
        if (count == 0) {
            mesh.triangles.push_back(t);
        } else if (count == 1) {
            mesh.addQuad(m.x, t.y, t.z, t.x);
        } else if (count == 2) {
            mesh.triangles.emplace_back(m.x, t.y, m.y);
            const std::vector<vec3>& p = mesh.positions;
            if (glm::distance(p[t.x], p[m.y]) < glm::distance(p[m.x], p[t.z]))
                mesh.addQuad(t.x, m.x, m.y, t.z);
            else
                mesh.addQuad(m.x, m.y, t.z, t.x);
        } else if (const auto center = centerFor ? centerFor(t) : std::nullopt) {
            for (int i = 0; i < 3; i++) mesh.addQuad(t[i], m[i], *center, m[(i + 2) % 3]);
        } else {
            for (int i = 0; i < 3; i++) mesh.triangles.emplace_back(t[i], m[i], m[(i + 2) % 3]);
            mesh.triangles.push_back(m);
        }
    }
}

void sharpenCreases(Mesh& mesh, const FlatField& field, float cell) {
    struct Crossing {
        std::uint32_t from, to;
        vec3 facing{0};
        std::optional<SurfacePoint> crease;
    };
    std::vector<Crossing> crossings;
    std::vector<vec3> middles;
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    for (const Triangle& triangle : mesh.triangles)
        for (int i = 0; i < 3; i++) {
            const std::uint32_t from = triangle[i], to = triangle[(i + 1) % 3];
            if (glm::dot(mesh.normals[from], mesh.normals[to]) > kCreaseCosine ||
                glm::distance(mesh.positions[from], mesh.positions[to]) < kShortestSplit * cell)
                continue;
            const auto [entry, isNew] = numbers.try_emplace(keyOfEdge(from, to), crossings.size());
            if (isNew) {
                crossings.push_back({from, to});
                middles.push_back((mesh.positions[from] + mesh.positions[to]) / 2.0f);
            }
            // Toward the edge from the far corner: on a rim that is outward, however flat the triangle lies.
            const vec3 outward = middles[entry->second] - mesh.positions[triangle[(i + 2) % 3]];
            const vec3 along = glm::normalize(mesh.positions[to] - mesh.positions[from]);
            crossings[entry->second].facing +=
                directionOr(mesh.crossOf(triangle), vec3(0)) +
                0.1f * directionOr(outward - along * glm::dot(outward, along), vec3(0));
        }
    const auto pointOf = [&](std::uint32_t vertex) {
        return SurfacePoint{mesh.positions[vertex], mesh.normals[vertex]};
    };
    forEachNear(field, middles, (kFurthestCrease + 1) * cell, [&](std::uint32_t i, const FlatField& nearby) {
        Crossing& crossing = crossings[i];
        crossing.crease =
            creaseOver(nearby, pointOf(crossing.from), pointOf(crossing.to), crossing.facing, cell);
    });
    std::vector<EdgeSplit> splits;
    for (const Crossing& crossing : crossings)
        if (crossing.crease)
            splits.push_back({crossing.from, crossing.to,
                              mesh.addVertex(crossing.crease->position, crossing.crease->normal)});
    splitEdges(mesh, splits, [&](Triangle triangle) -> std::optional<std::uint32_t> {
        const std::optional<SurfacePoint> corner = cornerOver(mesh, triangle, field, cell);
        if (!corner) return std::nullopt;
        return mesh.addVertex(corner->position, corner->normal);
    });
}

}  // namespace fieldwalk
