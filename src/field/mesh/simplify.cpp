// Edge collapse by quadric error (Garland and Heckbert, 1997), in passes: each prices every edge, and then
// collapses the cheapest that have no vertex in common.
#include <bit>
#include <numeric>
#include <utility>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk {
namespace {

using glm::dvec3;

constexpr float kSharpCosine = 0.6f;  ///< between triangles that meet in a crease
/// A crease or a border weighs as much as a strip of surface this many times as wide as the mesh's edges.
constexpr double kCreaseWidth = 2, kBorderWidthInEdges = 12;
constexpr float kMostTurnCosine = 0.25f;  ///< by which one collapse may turn a triangle
constexpr float kShareOfEdgesInPass = 0.35f;

/// A weighted sum of squared distances: x.Ax - 2 b.x + c.
struct Quadric {
    dvec3 diagonal{0}, across{0};  ///< of A: xx, yy, zz and yz, zx, xy
    dvec3 b{0};
    double c = 0, weight = 0;

    static Quadric ofPlane(dvec3 normal, dvec3 point, double weight) {
        const double height = glm::dot(normal, point);
        const dvec3 n = normal * weight;
        return {n * normal, dvec3(n.y * normal.z, n.z * normal.x, n.x * normal.y), n * height,
                weight * height * height, weight};
    }
    Quadric operator+(const Quadric& other) const {
        return {diagonal + other.diagonal, across + other.across, b + other.b, c + other.c,
                weight + other.weight};
    }
    void operator+=(const Quadric& other) { *this = *this + other; }

    static dvec3 times(dvec3 d, dvec3 a, dvec3 x) {
        return d * x + dvec3(a.z * x.y + a.y * x.z, a.z * x.x + a.x * x.z, a.y * x.x + a.x * x.y);
    }
    double meanAt(dvec3 x) const { return (glm::dot(x, times(diagonal, across, x) - 2.0 * b) + c) / weight; }
    /// Where it is least, but drawn to `anchor` along the ways in which it hardly changes.
    dvec3 lowestNear(dvec3 anchor) const {
        const double pull = 3e-4 * weight;
        const dvec3 d = diagonal + pull, a = across;
        const dvec3 minors(d.y * d.z - a.x * a.x, d.z * d.x - a.y * a.y, d.x * d.y - a.z * a.z);
        const dvec3 crossMinors(a.y * a.z - d.x * a.x, a.z * a.x - d.y * a.y, a.x * a.y - d.z * a.z);
        const double determinant = d.x * minors.x + a.z * crossMinors.z + a.y * crossMinors.y;
        return times(minors, crossMinors, b + pull * anchor) * (1 / determinant);
    }
};

class Simplifier {
public:
    Simplifier(Mesh& mesh, std::vector<VertexCare> care)
        : mesh_(mesh),
          care_(std::move(care)),
          quadrics_(mesh.positions.size(), {.weight = 1e-30}),
          onBorder_(mesh.positions.size()),
          sources_(mesh.positions.size()),
          count_(mesh.triangles.size()) {
        care_.resize(mesh.positions.size());
        std::iota(sources_.begin(), sources_.end(), 0);
        listTriangles();
        weighSurface();
    }

    std::vector<std::uint32_t> run(const SimplifyGoal& goal) {
        const float dearest = goal.tolerance ? *goal.tolerance * *goal.tolerance : 1e30f;
        while (count_ > goal.triangles) {
            const std::size_t before = count_;
            pass(goal.triangles, dearest, goal.tolerance ? 1 : kShareOfEdgesInPass);
            compact();
            // The last few are not worth a pass each.
            if (goal.tolerance && 8 * (before - count_) <= before) break;
            if (count_ == before && !std::exchange(keepsTopology_, false)) break;
            listTriangles();
        }
        return std::move(sources_);
    }

private:
    struct Collapse {
        std::uint32_t kept, lost;
        float cost;
        vec3 position;
    };

    static bool isDead(Triangle t) { return t.x == t.y; }
    static bool has(Triangle t, std::uint32_t vertex) {
        return t.x == vertex || t.y == vertex || t.z == vertex;
    }
    static std::uint32_t after(Triangle t, std::uint32_t vertex) {
        return t.x == vertex ? t.y : t.y == vertex ? t.z : t.x;
    }

    std::span<const std::uint32_t> trianglesAt(std::uint32_t vertex) const {
        return std::span(listed_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
    }

    vec3 outwardOf(Triangle t) const { return mesh_.normals[t.x] + mesh_.normals[t.y] + mesh_.normals[t.z]; }

    void listTriangles() {
        starts_.assign(mesh_.positions.size() + 2, 0);
        for (const Triangle& t : mesh_.triangles)
            for (int i = 0; i < 3; i++) starts_[t[i] + 2]++;
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        listed_.resize(3 * mesh_.triangles.size());
        for (std::uint32_t number = 0; number < mesh_.triangles.size(); number++)
            for (int i = 0; i < 3; i++) listed_[starts_[mesh_.triangles[number][i] + 1]++] = number;
    }

    /// The triangle that runs from one vertex to the other, if any does.
    std::optional<std::uint32_t> triangleAlong(std::uint32_t from, std::uint32_t to) const {
        for (const std::uint32_t number : trianglesAt(from))
            if (after(mesh_.triangles[number], from) == to) return number;
        return std::nullopt;
    }

    void weighSurface() {
        std::vector<vec3> normals(count_);
        double area = 0;
        for (std::size_t number = 0; number < count_; number++) {
            const Triangle t = mesh_.triangles[number];
            const vec3 cross = mesh_.crossOf(t);
            const float length = glm::length(cross);
            // A triangle that lies folded back on its face has no creases around it.
            normals[number] =
                length > 0 ? cross / (glm::dot(cross, outwardOf(t)) < 0 ? -length : length) : vec3(0);
            const Quadric plane = Quadric::ofPlane(normals[number], mesh_.positions[t.x], length / 6);
            for (int i = 0; i < 3; i++) quadrics_[t[i]] += plane;
            area += length / 2;
        }
        // The two sides of a blade are one plane, along which its edge could slide for nothing.
        const double spacing = std::sqrt(2 * area / double(count_));
        for (std::size_t number = 0; number < count_; number++)
            for (int i = 0; i < 3; i++) {
                const std::uint32_t from = mesh_.triangles[number][i],
                                    to = mesh_.triangles[number][(i + 1) % 3];
                const auto twin = triangleAlong(to, from);
                const float cosine = twin ? glm::dot(normals[number], normals[*twin]) : -1;
                if (cosine > kSharpCosine) continue;
                if (!twin) onBorder_[from] = onBorder_[to] = true;
                const vec3 edge = mesh_.positions[to] - mesh_.positions[from];
                const double width =
                    spacing * (twin ? kCreaseWidth * (kSharpCosine - cosine) : kBorderWidthInEdges);
                const Quadric fence =
                    Quadric::ofPlane(directionOr(glm::cross(edge, normals[number]), vec3(0)),
                                     mesh_.positions[from], width * glm::length(edge) / 2);
                quadrics_[from] += fence;
                quadrics_[to] += fence;
            }
    }

    void price(Collapse& collapse) const {
        const dvec3 a = mesh_.positions[collapse.kept], b = mesh_.positions[collapse.lost];
        const Quadric sum = quadrics_[collapse.kept] + quadrics_[collapse.lost];
        const dvec3 position = sum.lowestNear((a + b) * 0.5);
        const VertexCare &careA = care_[collapse.kept], &careB = care_[collapse.lost];
        const vec3 change = careA.trait - careB.trait;
        // Where the surface is flat, short edges go first, which keeps the triangles in good shape.
        const auto error = float(std::abs(sum.meanAt(position)) + 2e-6 * glm::dot(a - b, a - b));
        collapse.cost = error * careA.weight * careB.weight + glm::dot(change, change);
        collapse.position = position;
    }

    /// Every edge that costs no more than `dearest`, in nearly rising order.
    std::vector<std::uint32_t> priceEdges(float dearest) {
        constexpr std::size_t kEdgesInTask = 8192;
        constexpr int kDroppedBits = 20;
        collapses_.clear();
        for (const Triangle& t : mesh_.triangles)
            for (int i = 0; i < 3; i++) {
                const std::uint32_t from = t[i], to = t[(i + 1) % 3];
                if (from < to || (onBorder_[from] && onBorder_[to] && !triangleAlong(to, from)))
                    collapses_.push_back({from, to});
            }
        forEachInParallel(collapses_.size() / kEdgesInTask + 1, [&](std::size_t task) {
            for (std::size_t i = task * kEdgesInTask;
                 i < std::min((task + 1) * kEdgesInTask, collapses_.size()); i++)
                price(collapses_[i]);
        });
        const auto rankOf = [](float cost) { return std::bit_cast<std::uint32_t>(cost) >> kDroppedBits; };
        std::vector<std::uint32_t> starts((1 << (32 - kDroppedBits)) + 1);
        for (const Collapse& collapse : collapses_)
            if (collapse.cost <= dearest) starts[rankOf(collapse.cost) + 1]++;
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<std::uint32_t> order(starts.back());
        for (std::uint32_t i = 0; i < collapses_.size(); i++)
            if (collapses_[i].cost <= dearest) order[starts[rankOf(collapses_[i].cost)]++] = i;
        return order;
    }

    /// The link condition: the ends may have no neighbour in common but the corners across their edge.
    bool staysManifold(const Collapse& collapse) {
        stamp_ += 2;
        int shared = 0, common = 0, around = 0;
        for (const std::uint32_t end : {collapse.kept, collapse.lost})
            for (const std::uint32_t number : trianglesAt(end)) {
                const Triangle t = mesh_.triangles[number];
                if (isDead(t)) continue;
                const bool isSecond = end == collapse.lost;
                shared += isSecond && has(t, collapse.kept);
                for (int i = 0; i < 3; i++) {
                    if (t[i] == collapse.kept || t[i] == collapse.lost) continue;
                    common += isSecond && stamps_[t[i]] == stamp_;
                    around += stamps_[t[i]] < stamp_;
                    stamps_[t[i]] = stamp_ + isSecond;
                }
            }
        const bool pinches = shared > 1 && onBorder_[collapse.kept] && onBorder_[collapse.lost];
        const bool isClosed = !onBorder_[collapse.kept] && !onBorder_[collapse.lost];
        return common == shared && !pinches && (around > 2 || !isClosed);
    }

    bool turnsNothingOver(const Collapse& collapse) const {
        for (const auto& [end, other] :
             {std::pair(collapse.kept, collapse.lost), {collapse.lost, collapse.kept}})
            for (const std::uint32_t number : trianglesAt(end)) {
                const Triangle t = mesh_.triangles[number];
                if (isDead(t) || has(t, other)) continue;
                const std::uint32_t next = after(t, end);
                const vec3 b = mesh_.positions[next], side = mesh_.positions[after(t, next)] - b;
                const dvec3 was = glm::cross(side, mesh_.positions[end] - b),
                            is = glm::cross(side, collapse.position - b);
                // A sliver has no side to speak of.
                const double sliver = 1e-4 * double(glm::dot(side, side)) * double(glm::dot(side, side));
                const double wasSquared = glm::dot(was, was), isSquared = glm::dot(is, is);
                if (wasSquared <= sliver ||
                    (isSquared > sliver &&
                     glm::dot(was, is) > kMostTurnCosine * std::sqrt(wasSquared * isSquared)))
                    continue;
                const dvec3 outward = outwardOf(t);
                const bool unfolds = glm::dot(was, outward) < 0 && glm::dot(is, outward) >= 0;
                if (!unfolds) return false;
            }
        return true;
    }

    /// Where the best place would turn a triangle over, one of the edge's ends may do nearly as well.
    bool findsRoom(Collapse& collapse) const {
        if (turnsNothingOver(collapse)) return true;
        const Quadric sum = quadrics_[collapse.kept] + quadrics_[collapse.lost];
        for (const std::uint32_t end : {collapse.kept, collapse.lost}) {
            collapse.position = mesh_.positions[end];
            if (sum.meanAt(collapse.position) <= 3 * collapse.cost && turnsNothingOver(collapse)) return true;
        }
        return false;
    }

    void perform(const Collapse& collapse) {
        for (const std::uint32_t number : trianglesAt(collapse.lost)) {
            Triangle& t = mesh_.triangles[number];
            if (isDead(t)) continue;
            if (has(t, collapse.kept)) {
                t = Triangle(0);
                count_--;
            } else {
                t[t.x == collapse.lost ? 0 : t.y == collapse.lost ? 1 : 2] = collapse.kept;
            }
        }
        const vec3 from = mesh_.positions[collapse.kept], edge = mesh_.positions[collapse.lost] - from;
        const float share = std::clamp(
            glm::dot(collapse.position - from, edge) / (glm::dot(edge, edge) + 1e-20f), 0.0f, 1.0f);
        VertexCare& care = care_[collapse.kept];
        care = {glm::mix(care.weight, care_[collapse.lost].weight, share),
                glm::mix(care.trait, care_[collapse.lost].trait, share)};
        if (share > 0.5f) mesh_.normals[collapse.kept] = mesh_.normals[collapse.lost];
        mesh_.positions[collapse.kept] = collapse.position;
        quadrics_[collapse.kept] += quadrics_[collapse.lost];
        onBorder_[collapse.kept] |= onBorder_[collapse.lost];
    }

    /// The lists of triangles stay true for every vertex that no collapse has yet touched.
    void pass(std::size_t fewest, float dearest, float shareOfEdges) {
        const std::vector<std::uint32_t> order = priceEdges(dearest);
        std::vector<bool> touched(mesh_.positions.size());
        stamps_.assign(mesh_.positions.size(), 0);
        stamp_ = 0;
        auto chances = std::min(std::size_t(shareOfEdges * float(collapses_.size())), count_ - fewest) + 1;
        for (const std::uint32_t i : order) {
            Collapse& collapse = collapses_[i];
            if (!touched[collapse.kept] && !touched[collapse.lost]) {
                if (keepsTopology_ && !(findsRoom(collapse) && staysManifold(collapse))) continue;
                perform(collapse);
                touched[collapse.kept] = touched[collapse.lost] = true;
            }
            if (--chances == 0 || count_ <= fewest) return;
        }
    }

    void compact() {
        std::erase_if(mesh_.triangles, isDead);
        const std::vector<std::uint32_t> kept = mesh_.dropLooseVertices();
        const auto keep = [&](auto& values) {
            for (std::size_t i = 0; i < kept.size(); i++) values[i] = values[kept[i]];
            values.resize(kept.size());
        };
        keep(care_);
        keep(quadrics_);
        keep(onBorder_);
        keep(sources_);
    }

    Mesh& mesh_;
    // By vertex.
    std::vector<VertexCare> care_;
    std::vector<Quadric> quadrics_;
    std::vector<std::uint8_t> onBorder_;
    std::vector<std::uint32_t> sources_, stamps_, starts_;

    std::vector<std::uint32_t> listed_;  ///< the triangles at each vertex, from its start on
    std::vector<Collapse> collapses_;
    std::size_t count_;  ///< of the triangles that are alive
    std::uint32_t stamp_ = 0;
    bool keepsTopology_ = true;
};

}  // namespace

std::vector<std::uint32_t> simplify(Mesh& mesh, const SimplifyGoal& goal, std::vector<VertexCare> care) {
    return Simplifier(mesh, std::move(care)).run(goal);
}

}  // namespace fieldwalk
