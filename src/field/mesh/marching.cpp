// Marching cubes under an octree. One sample at the middle of a block tells whether the surface can cross it,
// and which shapes can matter there, so the cost follows the surface and not the volume.
//
// A grid misses what is thinner than a cell. So a grid point counts as inside where a sheet passes between it
// and the next, and wires are fattened until the grid is sure to hit them. Both only decide how the triangles
// join: the vertices go on the true surface.
#include <bit>
#include <unordered_map>

#include "creases.hpp"
#include "cube_cases.hpp"
#include "fieldwalk/base/parallel.hpp"

namespace fieldwalk {
namespace {

using glm::ivec3;

constexpr int kLeafSide = 4, kLeafPoints = 64;
constexpr int kTaskSide = 32;             ///< blocks of this size are shared out among the cores
constexpr float kHalfDiagonal = 0.8661f;  ///< of a unit cube
// In cells.
constexpr float kRootTolerance = 0.002f;
constexpr float kLeastEdgeShare = 0.01f;  ///< how near to a grid point a vertex may come
constexpr float kLeastWireRadius = 0.9f;

ivec3 pointInLeaf(int index) { return {index & 3, index >> 2 & 3, index >> 4}; }
int indexInLeaf(ivec3 at) { return (at.x & 3) | (at.y & 3) << 2 | (at.z & 3) << 4; }

/// Returns whether the shape was too slim for the grid. One that is thin only one way is left as it is.
bool fatten(Shape& shape, float radius) {
    const vec3 size = shape.size;
    if (shape.op != ShapeOp::Add) return false;
    if (traitsOf(shape.kind).sizes == Sizes::Ring) {
        shape.size.z = std::max(size.z, radius);
    } else if (traitsOf(shape.kind).sizes == Sizes::Rod) {
        // A blunt point loses nothing.
        if (std::abs(size.x - size.z) < size.y || std::max(size.x, size.z) < radius)
            shape.size = glm::max(size, vec3(radius, 0, radius));
    } else if (int(size.x < radius) + int(size.y < radius) + int(size.z < radius) > 1) {
        shape.size = glm::max(size, radius);
    }
    return shape.size != size;
}

/// Four by four by four points of the grid, with the edges and cubes that start at them.
struct Leaf {
    ivec3 corner;
    FlatField field;
    std::array<float, kLeafPoints> values{};
    std::uint64_t inside = 0;                        ///< a bit for each point
    std::array<const Leaf*, kCubeCorners> around{};  ///< itself, and those that its cubes reach into
    std::array<std::uint64_t, 3> crossed{};          ///< by axis, a bit for each edge
    std::uint32_t firstVertex = 0;

    /// `at` may be one past the leaf's own points. Null where the surface is too far to matter.
    const Leaf* ownerOf(ivec3 at) const { return around[at.x >> 2 | at.y >> 2 << 1 | at.z >> 2 << 2]; }
    bool holds(ivec3 at) const { return (inside >> indexInLeaf(at) & 1) != 0; }
    std::uint32_t vertexOn(int point, int axis) const {
        std::uint32_t vertex = firstVertex + std::popcount(crossed[axis] & ((std::uint64_t(1) << point) - 1));
        for (int earlier = 0; earlier < axis; earlier++) vertex += std::popcount(crossed[earlier]);
        return vertex;
    }
};

class CubeMarcher {
public:
    CubeMarcher(const FlatField& field, float cell) : cell_(cell) {
        const Bounds bounds = field.bounds();
        // Off the round numbers, where flat faces would pass through whole planes of points.
        origin_ = bounds.low - vec3(2.4142f, 2.3183f, 2.5772f) * cell;
        const vec3 size = (bounds.high - origin_) / cell + 3.0f;
        int side = kTaskSide;
        while (float(side) < std::max({size.x, size.y, size.z})) side *= 2;

        std::vector<Leaf> tasks;
        descend(ivec3(0), side, field, kTaskSide, tasks);
        leaves_.resize(tasks.size());
        forEachInParallel(tasks.size(), [&](std::size_t task) {
            descend(tasks[task].corner, kTaskSide, tasks[task].field, kLeafSide, leaves_[task]);
            for (Leaf& leaf : leaves_[task]) sample(leaf);
        });
        findCrossings();
    }

    Mesh march() {
        std::vector<std::vector<Triangle>> triangles(leaves_.size());
        forEachInParallel(leaves_.size(), [&](std::size_t task) {
            for (const Leaf& leaf : leaves_[task]) {
                placeVertices(leaf);
                addTriangles(leaf, triangles[task]);
            }
        });
        for (const std::vector<Triangle>& some : triangles)
            mesh_.triangles.insert(mesh_.triangles.end(), some.begin(), some.end());
        dropCavitiesAndCrumbs();
        return std::move(mesh_);
    }

private:
    vec3 placeOf(vec3 gridPoint) const { return origin_ + gridPoint * cell_; }

    /// Keeps every block with a point within a cube's diagonal of the surface, or of a sheet's inside points.
    void descend(ivec3 corner, int side, const FlatField& field, int leastSide,
                 std::vector<Leaf>& blocks) const {
        const vec3 middle = placeOf(vec3(corner) + float(side - 1) / 2);
        const float radius = float(side - 1) * kHalfDiagonal;
        const float distance = field.distance(middle) / cell_;
        if (distance > radius + 2 * kHalfDiagonal + 0.6f || distance < -radius - 2 * kHalfDiagonal - 0.1f)
            return;
        FlatField nearby = field.within(middle, (radius + 1) * cell_);
        if (side == leastSide) return blocks.push_back({corner, std::move(nearby)});
        for (int child = 0; child < kCubeCorners; child++)
            descend(corner + cornerOffset(child) * (side / 2), side / 2, nearby, leastSide, blocks);
    }

    void sample(Leaf& leaf) const {
        for (int eighth = 0; eighth < kCubeCorners; eighth++) {
            // A value this far from zero is only ever asked for its sign.
            const ivec3 first = 2 * cornerOffset(eighth);
            const float middle = leaf.field.distance(placeOf(vec3(leaf.corner + first) + 0.5f));
            const bool isClear = std::abs(middle) > (kHalfDiagonal + 0.75f) * cell_;
            for (int i = 0; i < kCubeCorners; i++) {
                const ivec3 at = first + cornerOffset(i);
                const vec3 p = placeOf(leaf.corner + at);
                const float value = leaf.values[indexInLeaf(at)] = isClear ? middle : leaf.field.distance(p);
                if (value < 0 || (value < 0.55f * cell_ && sheetBeside(leaf.field, p)))
                    leaf.inside |= std::uint64_t(1) << indexInLeaf(at);
            }
        }
    }

    /// A point in the solid, where the way to a neighbouring point enters it and leaves again nearer to this
    /// end.
    std::optional<vec3> sheetBeside(const FlatField& field, vec3 p) const {
        constexpr int kSteps = 10;
        constexpr float kOpposed = -0.3f, kNearerHalf = 0.52f;
        const FlatField::Slope here = field.slope(p);
        for (int axis = 0; axis < 3; axis++) {
            const vec3 edge = mat3(here.gradient[axis] > 0 ? -cell_ : cell_)[axis];
            if (here.distance + 0.75f * glm::dot(here.gradient, edge) > 0 || field.distance(p + edge) < 0)
                continue;
            std::array ends{here, field.slope(p + edge)};
            if (glm::dot(directionOr(here.gradient, kUp), directionOr(ends[1].gradient, kUp)) > kOpposed)
                continue;
            // The deepest point is sought where the tangents at the bracket's ends cross.
            vec2 bracket(0, 1);
            for (int step = 0; step < kSteps; step++) {
                const vec2 rates(glm::dot(ends[0].gradient, edge), glm::dot(ends[1].gradient, edge));
                if (rates[0] >= 0 || rates[1] <= 0) break;
                const float share =
                    (ends[1].distance - ends[0].distance + rates[0] * bracket[0] - rates[1] * bracket[1]) /
                    (rates[0] - rates[1]);
                const float inset = 0.03f * (bracket[1] - bracket[0]);
                const float tried = std::clamp(share, bracket[0] + inset, bracket[1] - inset);
                const FlatField::Slope there = field.slope(p + edge * tried);
                if (there.distance < 0 && tried < kNearerHalf) return p + edge * tried;
                if (there.distance < 0) break;
                const int end = glm::dot(there.gradient, edge) < 0 ? 0 : 1;
                bracket[end] = tried;
                ends[end] = there;
            }
        }
        return std::nullopt;
    }

    void findCrossings() {
        const auto keyOf = [](ivec3 at) {
            return std::uint64_t(at.z) << 40 | std::uint64_t(at.y) << 20 | std::uint64_t(at.x);
        };
        std::unordered_map<std::uint64_t, const Leaf*> byCorner;
        for (const std::vector<Leaf>& task : leaves_)
            for (const Leaf& leaf : task) byCorner[keyOf(leaf.corner / kLeafSide)] = &leaf;
        forEachInParallel(leaves_.size(), [&](std::size_t task) {
            for (Leaf& leaf : leaves_[task]) {
                for (int i = 0; i < kCubeCorners; i++)
                    if (const auto found = byCorner.find(keyOf(leaf.corner / kLeafSide + cornerOffset(i)));
                        found != byCorner.end())
                        leaf.around[i] = found->second;
                for (int axis = 0; axis < 3; axis++) leaf.crossed[axis] = crossingsOf(leaf, axis);
            }
        });
        std::uint32_t count = 0;
        for (std::vector<Leaf>& task : leaves_)
            for (Leaf& leaf : task) {
                leaf.firstVertex = count;
                for (const std::uint64_t edges : leaf.crossed) count += std::popcount(edges);
            }
        mesh_.positions.resize(count);
        mesh_.normals.resize(count);
        enclosed_.resize(count);
    }

    static std::uint64_t crossingsOf(const Leaf& leaf, int axis) {
        constexpr std::array<std::uint64_t, 3> kFirstLayers{0x1111111111111111, 0x000f000f000f000f, 0xffff};
        const int stride = 1 << 2 * axis, across = 3 * stride;
        const std::uint64_t lastLayer = kFirstLayers[axis] << across;
        const Leaf* next = leaf.around[1 << axis];
        const std::uint64_t beyond = (next ? next->inside << across : leaf.inside) & lastLayer;
        return leaf.inside ^ ((leaf.inside >> stride & ~lastLayer) | beyond);
    }

    void placeVertices(const Leaf& leaf) {
        std::uint32_t vertex = leaf.firstVertex;
        for (int axis = 0; axis < 3; axis++)
            for (std::uint64_t left = leaf.crossed[axis]; left != 0; left &= left - 1, vertex++) {
                ivec3 in = pointInLeaf(std::countr_zero(left)), out = in + cornerOffset(1 << axis);
                if (!leaf.holds(in)) std::swap(in, out);
                const auto valueAt = [&](ivec3 at) { return leaf.ownerOf(at)->values[indexInLeaf(at)]; };
                const SurfacePoint point = crossing(leaf.field, placeOf(leaf.corner + in),
                                                    vec3(out - in) * cell_, {valueAt(in), valueAt(out)});
                mesh_.positions[vertex] = point.position;
                mesh_.normals[vertex] = point.normal;
                enclosed_[vertex] = (out.x - in.x) * (leaf.corner.x + std::max(in.x, out.x));
            }
    }

    /// For an edge from a point that is only beside a sheet.
    SurfacePoint onSheet(const FlatField& field, vec3 in, vec3 edge) const {
        constexpr float kPastAnySheet = 0.6f;
        constexpr int kBisections = 9;
        const SurfacePoint found = field.project(in + edge * kPastAnySheet, kRootTolerance * cell_);
        const FlatField::Slope there = field.slope(found.position);
        const vec3 under = found.position - 1.5f * there.gradient *
                                                (there.distance / glm::dot(there.gradient, there.gradient));
        if (there.distance <= 1e-5f * cell_ * glm::length(there.gradient) || field.distance(under) <= 0)
            return found;
        // Beyond the rim of a flat ellipsoid the gradient leads to its plane, and hardly toward it.
        std::array ends{sheetBeside(field, in).value_or(found.position), found.position};
        for (int step = 0; step < kBisections; step++) {
            const vec3 middle = (ends[0] + ends[1]) / 2.0f;
            ends[field.distance(middle) < 0 ? 0 : 1] = middle;
        }
        return {ends[1], directionOr(field.slope(ends[1]).gradient, found.normal)};
    }

    /// Where an edge leaves the solid. `ends` are the field's values at its inner and outer end.
    SurfacePoint crossing(const FlatField& field, vec3 in, vec3 edge, vec2 ends) const {
        constexpr int kSteps = 12;
        if (ends[0] >= 0) return onSheet(field, in, edge);
        vec2 bracket(0, 1);
        float share = ends[0] / (ends[0] - ends[1]);
        FlatField::Slope here{};
        for (int step = 0; step < kSteps; step++) {
            here = field.slope(in + edge * share);
            const float rate = glm::dot(here.gradient, edge);
            bracket[here.distance < 0 ? 0 : 1] = share;
            const float newton = rate > 0 ? share - here.distance / rate : -1;
            const bool hasArrived = std::abs(newton - share) < 10 * kRootTolerance;
            share = hasArrived || (newton > bracket[0] && newton < bracket[1])
                        ? newton
                        : (bracket[0] + bracket[1]) / 2;
            if (hasArrived) break;
        }
        return {in + edge * std::clamp(share, kLeastEdgeShare, 1 - kLeastEdgeShare),
                directionOr(here.gradient, edge / cell_)};
    }

    static void addTriangles(const Leaf& leaf, std::vector<Triangle>& triangles) {
        if (std::ranges::all_of(leaf.around, [&](const Leaf* other) {
                return !other || (other->inside == leaf.inside && (leaf.inside == 0 || ~leaf.inside == 0));
            }))
            return;
        // Each row along X as five bits for inside, and above those one for each point that no leaf has.
        constexpr int kRows = kLeafSide + 1, kUnknown = 8;
        std::array<std::array<int, kRows>, kRows> rows{};
        for (int z = 0; z < kRows; z++)
            for (int y = 0; y < kRows; y++)
                for (const int x : {0, kLeafSide}) {
                    const Leaf* owner = leaf.ownerOf({x, y, z});
                    const int bits = x == 0 ? 15 : 1;
                    rows[z][y] |=
                        (owner ? int(owner->inside >> indexInLeaf({0, y, z}) & bits) : bits << kUnknown) << x;
                }
        const CubeCases& cases = cubeCases();
        for (int point = 0; point < kLeafPoints; point++) {
            const ivec3 cube = pointInLeaf(point);
            int inside = 0;
            for (int row = 0; row < 4; row++)
                inside |= (rows[cube.z + row / 2][cube.y + row % 2] >> cube.x & (3 | 3 << kUnknown))
                          << 2 * row;
            if (inside >> kUnknown != 0) continue;
            const auto vertexOn = [&](CubeEdge edge) {
                const ivec3 from = cube + cornerOffset(edge.corner);
                return leaf.ownerOf(from)->vertexOn(indexInLeaf(from), edge.axis);
            };
            for (const auto& edges : cases[inside])
                triangles.emplace_back(vertexOn(edges[0]), vertexOn(edges[1]), vertexOn(edges[2]));
        }
    }

    /// A pocket of air encloses fewer than no points, and a crumb off a thin edge only one or two.
    void dropCavitiesAndCrumbs() {
        const std::vector<std::uint32_t> leaders = shellLeaders(mesh_);
        std::vector<std::int64_t> points(leaders.size());
        for (std::size_t i = 0; i < leaders.size(); i++) points[leaders[i]] += enclosed_[i];
        if (std::erase_if(mesh_.triangles, [&](Triangle t) { return points[leaders[t.x]] <= 2; }) > 0)
            mesh_.dropLooseVertices();
    }

    float cell_;
    vec3 origin_;
    std::vector<std::vector<Leaf>> leaves_;  ///< by task
    Mesh mesh_;
    std::vector<int> enclosed_;  ///< by vertex: over a shell these sum to the grid points inside it
};

}  // namespace

Mesh meshSurface(const FlatField& field, float cell) {
    std::vector<FlatSolid> solids = field.solids();
    if (solids.empty()) return {};
    bool isFattened = false;
    for (FlatSolid& solid : solids)
        for (Shape& shape : solid.shapes) isFattened |= fatten(shape, kLeastWireRadius * cell);
    Mesh mesh = CubeMarcher(FlatField(std::move(solids)), cell).march();
    if (isFattened)
        forEachNear(field, mesh.positions, 2 * cell, [&](std::uint32_t i, const FlatField& nearby) {
            if (nearby.slope(mesh.positions[i]).isWithin(2 * kLeastEdgeShare * cell)) return;
            const SurfacePoint point = nearby.project(mesh.positions[i], kRootTolerance * cell);
            mesh.positions[i] = point.position;
            mesh.normals[i] = point.normal;
        });
    sharpenCreases(mesh, field, cell);
    return mesh;
}

}  // namespace fieldwalk
