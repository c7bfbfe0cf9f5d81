#include "relief.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk {
namespace {

// In the skull's radii.
constexpr float kWallWidth = 0.03f;   ///< of a cut's sloping side
constexpr float kHairShadow = 0.25f;  ///< the skin rises to its own level this far from the hair
constexpr float kShortestEdge = 0.012f;

constexpr float kMostStep = 0.06f;  ///< of the depth: an edge that strays further from the relief is split
constexpr int kRefinements = 3;

/// From 0 to 1. Painting the face in white shows its marks, whatever they are.
float cutAt(const Skull& skull, vec3 p) {
    const vec3 at = skull.directionTo(p), white(1);
    const float darkness = 1 - paintFace(skull.face, white, white, vec3(0.45f), at, kWallWidth).r;
    const float brow = sdf::coverOf(browDistance(skull.face, onFace(skull.face, at)), kWallWidth);
    const float fromHair = hairDistance(skull.face, at);
    const float undercut = 1 - glm::smoothstep(0.0f, kHairShadow, fromHair);
    return std::min(std::max(darkness, brow) + undercut, 1.3f) * (1 - sdf::coverOf(fromHair, kWallWidth));
}

/// The vertices in the box around the skull's solids.
std::vector<std::uint32_t> verticesNear(const Skull& skull, const Mesh& mesh, const FlatField& field,
                                        float margin) {
    Bounds box;
    for (const int solid : skull.solids) {
        const FlatSolid& own = field.solids()[solid];
        for (const vec3 corner : Solid(own.shapes).bounds(own.k + margin).corners()) box.include(corner, 0);
    }
    std::vector<std::uint32_t> near;
    for (std::uint32_t i = 0; i < mesh.positions.size(); i++)
        if (glm::clamp(mesh.positions[i], box.low, box.high) == mesh.positions[i]) near.push_back(i);
    return near;
}

}  // namespace

void engraveFace(Mesh& mesh, const FlatField& field, const Skull& skull, float depth) {
    if (skull.solids.empty()) return;
    std::vector<float> bare(mesh.positions.size()), cuts(bare.size());
    const std::vector<std::uint32_t> near = verticesNear(skull, mesh, field, 2 * depth);
    std::vector<vec3> places(near.size());
    std::ranges::transform(near, places.begin(), [&](std::uint32_t i) { return mesh.positions[i]; });
    forEachNear(field, places, depth, [&](std::uint32_t place, const FlatField& nearby) {
        const std::uint32_t i = near[place];
        thread_local std::vector<CoatShare> shares;
        nearby.coatsAt({mesh.positions[i], mesh.normals[i]}, 2 * depth, shares);
        for (const CoatShare& share : shares)
            bare[i] += skull.covers(share.solid, *share.shape) ? share.weight : 0;
        // Nothing is cut where the skin meets something else.
        bare[i] = std::max(2 * bare[i] - 1, 0.0f);
        if (bare[i] > 0) cuts[i] = cutAt(skull, mesh.positions[i]);
    });
    // Only the face's own triangles go through the rounds.
    std::vector<Triangle> others = std::exchange(mesh.triangles, {});
    std::erase_if(others, [&](Triangle t) {
        const bool isOnFace = bare[t.x] + bare[t.y] + bare[t.z] > 0;
        if (isOnFace) mesh.triangles.push_back(t);
        return isOnFace;
    });
    for (int round = 0; round < kRefinements; round++) {
        std::vector<EdgeSplit> splits;
        for (const Triangle& triangle : mesh.triangles)
            for (int i = 0; i < 3; i++) {
                const std::uint32_t a = triangle[i], b = triangle[(i + 1) % 3];
                if (a > b || bare[a] == 0 || bare[b] == 0 ||
                    glm::distance(mesh.positions[a], mesh.positions[b]) < kShortestEdge * skull.place.scale)
                    continue;
                const vec3 middle = (mesh.positions[a] + mesh.positions[b]) / 2.0f;
                const float cut = cutAt(skull, middle);
                if (std::abs(cut - (cuts[a] + cuts[b]) / 2) < kMostStep && std::abs(cuts[a] - cuts[b]) < 0.5f)
                    continue;
                splits.push_back(
                    {a, b, mesh.addVertex(middle, directionOr(mesh.normals[a] + mesh.normals[b], kUp))});
                bare.push_back((bare[a] + bare[b]) / 2);
                cuts.push_back(cut);
            }
        splitEdges(mesh, splits);
    }
    mesh.triangles.insert(mesh.triangles.end(), others.begin(), others.end());
    for (std::size_t i = 0; i < cuts.size(); i++)
        mesh.positions[i] -= mesh.normals[i] * (depth * bare[i] * cuts[i]);
}

}  // namespace fieldwalk
