// No distance changes faster than the point moves. So two that are far enough apart at the middle of a ball
// keep their order all through it, and the loser can be left out there (Barbier et al., Lipschitz Pruning).
#include "fieldwalk/field/flat_field.hpp"

#include <numeric>

#include "fieldwalk/base/parallel.hpp"
#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

using Shapes = std::span<const Shape* const>;

constexpr float kFarAway = 1e30f;
constexpr int kMostProjectionSteps = 12;

/// A list that has been cut down may begin with a carve, whose hollow is then all there is.
float signOf(const Shape& first) { return first.op == ShapeOp::Carve ? -1 : 1; }

[[gnu::flatten]] sdf::Gauge foldedGauge(Shapes shapes, vec3 p) {
    sdf::Gauge gauge{};
    for (const Shape* const& shape : shapes) {
        if (shape->op == ShapeOp::Paint) continue;
        const sdf::Gauge own = sdf::gaugeOf(*shape, p);
        gauge = &shape == shapes.data()
                    ? sdf::Gauge{signOf(*shape) * own.value, signOf(*shape) * own.gradient, false}
                    : sdf::foldGauge(int(shape->op), gauge, own, shape->k);
    }
    return gauge;
}

/// Appends the shapes that matter within the ball, and returns the solid's distance at its middle.
[[gnu::flatten]] float keepThoseWithin(Shapes shapes, vec3 center, float radius,
                                       std::vector<const Shape*>& kept) {
    const std::size_t first = kept.size();
    kept.push_back(shapes.front());
    float value = foldedDistance(shapes.first(1), center);
    for (const Shape* shape : shapes.subspan(1)) {
        const bool paints = shape->op == ShapeOp::Paint;
        const float own = sdf::gaugeOf(*shape, center).value;
        const float lead = sdf::leadOf(int(shape->op), value, own), doubt = shape->k + 2 * radius;
        if (lead < -doubt) continue;
        if (lead > doubt && !paints) kept.resize(first);
        kept.push_back(shape);
        value = sdf::foldValue(int(shape->op), value, own, shape->k);
    }
    return value;
}

/// The share of the colour that `shape` takes from `solid`.
float shareAgainst(ShapeOp op, const sdf::Gauge& solid, const sdf::Gauge& shape, float k, vec3 normal,
                   float blur) {
    const float lead = sdf::leadOf(int(op), solid.value, shape.value);
    if (std::abs(lead) > k + blur) return lead > 0 ? 1 : 0;
    vec3 rate;
    for (int axis = 0; axis < 3; axis++)
        rate[axis] = sdf::leadOf(int(op), solid.gradient[axis], shape.gradient[axis]);
    const float alongSurface = glm::length(rate - normal * glm::dot(rate, normal));
    return sdf::coatShare(lead, k, blur * alongSurface);
}

void scaleWeights(std::span<CoatShare> shares, float factor) {
    for (CoatShare& share : shares) share.weight *= factor;
}

/// A run of points that lie close together.
struct Cluster {
    std::span<std::uint32_t> indices;
    FlatField field;
};

/// Halves the cluster until no piece has more than `most` points, or shapes left to lose.
template <typename Visit>
void splitCluster(const Cluster& cluster, std::span<const vec3> points, float reach, std::size_t most,
                  const Visit& visit) {
    if (cluster.indices.empty()) return;
    Bounds box;
    for (const std::uint32_t i : cluster.indices) box.include(points[i], 0);
    const vec3 middle = (box.low + box.high) / 2.0f, size = box.high - box.low;
    const FlatField nearby = cluster.field.within(middle, glm::length(size) / 2 + reach);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    const std::span<std::uint32_t> all = cluster.indices;
    const auto upper = std::partition(all.begin(), all.end(),
                                      [&](std::uint32_t i) { return points[i][axis] < middle[axis]; });
    if (all.size() <= most || upper == all.begin() || upper == all.end()) return visit(Cluster{all, nearby});
    splitCluster({{all.begin(), upper}, nearby}, points, reach, most, visit);
    splitCluster({{upper, all.end()}, nearby}, points, reach, most, visit);
}

}  // namespace

[[gnu::flatten]] float foldedDistance(Shapes shapes, vec3 p) {
    float value = 0;
    for (const Shape* const& shape : shapes) {
        if (shape->op == ShapeOp::Paint) continue;
        const float own = sdf::gaugeOf(*shape, p).value;
        value = &shape == shapes.data() ? signOf(*shape) * own
                                        : sdf::foldValue(int(shape->op), value, own, shape->k);
    }
    return value;
}

std::vector<FlatSolid> flatSolidsOf(const Field& field) {
    std::vector<FlatSolid> solids;
    for (int i = 0; i < field.solidCount(); i++) {
        FlatSolid& solid = solids.emplace_back(FlatSolid{{}, field.parentOf(i), field.blendOf(i)});
        if (field.isBare(i))
            solid.shapes = {shapeOfCone(field.cones[i])};
        else
            for (const Shape& shape : field.placed(i).solid->shapes())
                solid.shapes.push_back(transformed(shape, field.placed(i).place));
    }
    return solids;
}

Shape shapeOfCone(const Cone& cone) {
    const vec3 y = directionOr(cone.b - cone.a, kUp), x = perpendicularTo(y);
    return {.kind = ShapeKind::Cone,
            .center = (cone.a + cone.b) / 2.0f,
            .axes = {x, y, glm::cross(x, y)},
            .size = {cone.ra, glm::distance(cone.a, cone.b) / 2, cone.rb},
            .coat = {{cone.swatch}}};
}

Shape shapeOfLink(const Link& link) {
    return {.kind = ShapeKind::Link,
            .center = link.center,
            .axes = {link.x, link.y, glm::cross(link.x, link.y)},
            .size = {link.r1, link.le, link.r2},
            .coat = {{Swatch::Chain}, Material::Metal}};
}

FlatField::FlatField(std::vector<FlatSolid> solids)
    : solids_(std::make_shared<const std::vector<FlatSolid>>(std::move(solids))) {
    for (const FlatSolid& solid : *solids_) {
        const auto first = std::uint32_t(shapes_.size());
        for (const Shape& shape : solid.shapes) shapes_.push_back(&shape);
        members_.push_back({int(members_.size()), first, std::uint32_t(shapes_.size()),
                            solid.k > 0 ? solid.parent : -1, solid.k});
    }
}

Bounds FlatField::bounds() const {
    Bounds all;
    const auto include = [&](const FlatSolid& solid, float swell) {
        const Bounds box = Solid(solid.shapes).bounds(swell);
        all.include(box.low, 0);
        all.include(box.high, 0);
    };
    for (const FlatSolid& solid : solids()) {
        include(solid, solid.k / 4);
        if (solid.parent >= 0 && solid.k > 0) include(solids()[solid.parent], solid.k / 4);
    }
    return all;
}

FlatField FlatField::within(vec3 center, float radius) const {
    struct Standing {
        std::uint32_t first, end;
        float own, blended;
        bool isKept;
        int place;
    };
    thread_local std::vector<Standing> standings;
    thread_local std::vector<const Shape*> shapes;
    standings.clear();
    shapes.clear();
    for (const Member& member : members_) {
        const auto first = std::uint32_t(shapes.size());
        const float own = keepThoseWithin(shapesOf(member), center, radius, shapes);
        standings.push_back({first, std::uint32_t(shapes.size()), own, own, false, -1});
    }
    float nearest = kFarAway;
    for (std::size_t i = 0; i < members_.size(); i++) {
        if (const Member& member = members_[i]; member.parent >= 0)
            standings[i].blended = sdf::smin(standings[i].own, standings[member.parent].own, member.k);
        nearest = std::min(nearest, standings[i].blended);
    }
    for (std::size_t i = 0; i < members_.size(); i++) {
        const Member& member = members_[i];
        if (standings[i].blended > nearest + 2 * radius) continue;
        const float behind = member.parent < 0 ? -kFarAway : standings[i].own - standings[member.parent].own;
        const float doubt = member.k + 2 * radius;
        if (behind > doubt) continue;
        standings[i].isKept = true;
        if (behind > -doubt) standings[member.parent].isKept = true;
    }

    FlatField part;
    part.solids_ = solids_;
    int count = 0;
    for (Standing& standing : standings) standing.place = standing.isKept ? count++ : -1;
    part.members_.reserve(count);
    part.shapes_.reserve(count);
    for (std::size_t i = 0; i < members_.size(); i++) {
        if (!standings[i].isKept) continue;
        const Member& member = members_[i];
        const auto first = std::uint32_t(part.shapes_.size());
        part.shapes_.insert(part.shapes_.end(), shapes.begin() + standings[i].first,
                            shapes.begin() + standings[i].end);
        part.members_.push_back({member.solid, first, std::uint32_t(part.shapes_.size()),
                                 member.parent < 0 ? -1 : standings[member.parent].place, member.k});
    }
    return part;
}

float FlatField::distance(vec3 p) const {
    // Most parents are among the first few, and need not be worked out twice.
    constexpr int kRemembered = 32;
    std::array<float, kRemembered> remembered;
    float nearest = kFarAway;
    for (int i = 0; i < std::ssize(members_); i++) {
        const Member& member = members_[i];
        float value = foldedDistance(shapesOf(member), p);
        if (i < kRemembered) remembered[i] = value;
        if (member.parent >= 0)
            value = sdf::smin(value,
                              member.parent < std::min(i, kRemembered)
                                  ? remembered[member.parent]
                                  : foldedDistance(shapesOf(members_[member.parent]), p),
                              member.k);
        nearest = std::min(nearest, value);
    }
    return nearest;
}

FlatField::Slope FlatField::slope(vec3 p) const {
    Slope nearest{kFarAway, kUp};
    for (const Member& member : members_) {
        sdf::Gauge gauge = foldedGauge(shapesOf(member), p);
        if (member.parent >= 0)
            gauge =
                sdf::foldGauge(sdf::kAdd, gauge, foldedGauge(shapesOf(members_[member.parent]), p), member.k);
        if (gauge.value < nearest.distance) nearest = {gauge.value, gauge.gradient};
    }
    return nearest;
}

SurfacePoint FlatField::project(vec3 p, float tolerance) const {
    constexpr float kLeastSteepness = 1e-8f;
    Slope here = slope(p);
    for (int step = 0; step < kMostProjectionSteps && !here.isWithin(tolerance); step++) {
        const float squared = std::max(glm::dot(here.gradient, here.gradient), kLeastSteepness);
        // Newton's step, or a safe one where the gradient is so flat that it would lead astray.
        vec3 next = p - here.gradient * (here.distance / squared);
        Slope there = slope(next);
        if (std::abs(there.distance) >= std::abs(here.distance)) {
            next = p - directionOr(here.gradient, kUp) * here.distance;
            there = slope(next);
        }
        // Past the middle of a thin sheet the gradient is the far side's.
        if (glm::dot(there.gradient, here.gradient) < 0 && there.isWithin(tolerance))
            return {next, directionOr(here.gradient, kUp)};
        p = next;
        here = there;
    }
    return {p, directionOr(here.gradient, kUp)};
}

void FlatField::forEachSolid(vec3 p, const std::function<void(int, float)>& visit) const {
    constexpr float kLeastSteepness = 0.02f;
    for (const Member& member : members_) {
        const sdf::Gauge gauge = foldedGauge(shapesOf(member), p);
        visit(member.solid, gauge.value / std::max(glm::length(gauge.gradient), kLeastSteepness));
    }
}

int FlatField::nearestSolid(vec3 p) const {
    std::pair nearest(kFarAway, -1);
    for (const Member& member : members_)
        nearest = std::min(nearest, {foldedDistance(shapesOf(member), p), member.solid});
    return nearest.second;
}

void FlatField::coatsAt(const SurfacePoint& point, float blur, std::vector<CoatShare>& shares) const {
    shares.clear();
    sdf::Gauge nearest{kFarAway, vec3(0), false};
    for (const Member& member : members_) {
        const std::size_t first = shares.size();
        const Shapes shapes = shapesOf(member);
        sdf::Gauge solid = foldedGauge(shapes.first(1), point.position);
        shares.push_back({shapes.front(), member.solid, 1});
        for (const Shape* shape : shapes.subspan(1)) {
            const sdf::Gauge own = sdf::gaugeOf(*shape, point.position);
            if (const float share = shareAgainst(shape->op, solid, own, shape->k, point.normal, blur);
                share > 0) {
                scaleWeights(std::span(shares).subspan(first), 1 - share);
                shares.push_back({shape, member.solid, share});
            }
            solid = sdf::foldGauge(int(shape->op), solid, own, shape->k);
        }
        // However softly two solids blend, their colours meet where they are equally near.
        const float share = shareAgainst(ShapeOp::Add, nearest, solid, 0, point.normal, blur);
        scaleWeights(std::span(shares).first(first), 1 - share);
        scaleWeights(std::span(shares).subspan(first), share);
        if (solid.value < nearest.value) nearest = solid;
    }
    std::erase_if(shares, [](const CoatShare& share) { return share.weight <= 0; });
}

void forEachNear(const FlatField& field, std::span<const vec3> points, float reach,
                 const std::function<void(std::uint32_t, const FlatField&)>& visit) {
    constexpr std::size_t kPointsInTask = 2048, kPointsInLeaf = 24;
    std::vector<std::uint32_t> indices(points.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<Cluster> tasks;
    splitCluster({indices, field}, points, reach, kPointsInTask,
                 [&](const Cluster& task) { tasks.push_back(task); });
    forEachInParallel(tasks.size(), [&](std::size_t task) {
        splitCluster(tasks[task], points, reach, kPointsInLeaf, [&](const Cluster& leaf) {
            for (const std::uint32_t i : leaf.indices) visit(i, leaf.field);
        });
    });
}

}  // namespace fieldwalk
