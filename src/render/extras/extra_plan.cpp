#include "extra_plan.hpp"

#include <algorithm>

#include "fieldwalk/base/parallel.hpp"
#include "sculpts/shape_table.hpp"

namespace fieldwalk {
namespace {

/// A solid's error counts as no more than this share of its radius, so that a small one is never marched.
constexpr float kMostError = 0.07f;

/// About the most that the shape's quadric, in quadric.glsl, is off its surface.
float quadricError(const Shape& shape) {
    const vec3 size = shape.size;
    switch (shape.kind) {
        case ShapeKind::Ellipsoid: return 0;
        case ShapeKind::Box:
        case ShapeKind::Cylinder: return 0.35f * shape.round;
        case ShapeKind::Cone: return 0.25f * std::min(std::max(size.x, size.z), size.y);
        case ShapeKind::Link: break;
    }
    return shape.op == ShapeOp::Add ? 0.3f * size.z + 0.2f * std::min(size.x, size.y) : size.x;
}

/// Around a shape, in the space of another.
Bounds boxIn(const Shape& space, const Shape& shape, float level = 0) {
    return boxOf([&](vec3 local) {
        const vec3 along = space.axes * local;
        return reachOf(shape, along, level) - glm::dot(space.center, along);
    });
}

/// Whether a convex carve holds the points where the shape touches its box.
bool swallows(const Shape& carve, const Shape& shape) {
    const Bounds box = boxIn(shape, shape);
    const auto holds = [&](vec3 local) {
        return sdf::gaugeOf(carve, shape.center + shape.axes * local).value < 0;
    };
    if (shape.kind == ShapeKind::Box || shape.kind == ShapeKind::Cylinder)
        return std::ranges::all_of(box.corners(), holds);
    for (int axis = 0; axis < 3; axis++)
        if (!holds(box.low * mat3(1)[axis]) || !holds(box.high * mat3(1)[axis])) return false;
    return true;
}

std::optional<Shape> holeOf(Shape ring) {
    const float radius = ring.size.x - 0.8f * ring.size.z;
    if (ring.kind != ShapeKind::Link || radius <= 0) return std::nullopt;
    ring.kind = ShapeKind::Ellipsoid;
    ring.op = ShapeOp::Carve;
    ring.size = {radius, radius + ring.size.y, 8 * (ring.size.x + ring.size.z)};
    ring.k = 0;
    return ring;
}

/// Adds the piece of the first of `shapes`, unless nothing is left of it.
void addPiece(std::span<const Shape> shapes, const SolidSource& source, ExtraPlan& plan) {
    const Shape& shape = shapes.front();
    Bounds box = boxIn(shape, shape);
    std::vector<Shape> touches;
    for (const ShapeOp op : {ShapeOp::Clip, ShapeOp::Carve, ShapeOp::Paint}) {
        if (const auto hole = holeOf(shape); hole && op == ShapeOp::Carve) touches.push_back(*hole);
        for (const Shape& later : shapes.subspan(1)) {
            // A groove is too fine for a quadric, which has no hole.
            if (later.op != op || (op == ShapeOp::Carve && later.kind == ShapeKind::Link)) continue;
            const Bounds shared = overlapOf(box, boxIn(shape, later, op == ShapeOp::Paint ? later.k : 0));
            if (op == ShapeOp::Clip) box = shared;
            if (box.isEmpty() || (op == ShapeOp::Carve && swallows(later, shape))) return;
            if (!shared.isEmpty()) touches.push_back(later);
        }
    }
    const auto paints = std::ranges::count(touches, ShapeOp::Paint, &Shape::op);
    plan.pieces.push_back({rowOf(shape, source, plan.palette, plan.look), box,
                           glm::distance(box.low, box.high) / 2, int(plan.touches.size()),
                           int(std::ssize(touches) - paints), int(touches.size()),
                           source.isCone && &shape == source.shapes.data()});
    for (const Shape& touch : touches) plan.touches.push_back(rowOf(touch, source, plan.palette, plan.look));
}

SolidPlan planSolid(const Solid& form, const SolidSource& source, ExtraPlan& plan) {
    const Bounds box = form.formBounds();
    SolidPlan solid{.center = (box.low + box.high) / 2.0f,
                    .radius = glm::distance(box.low, box.high) / 2,
                    .firstPiece = int(plan.pieces.size()),
                    .isCone = !source.isShaped(),
                    .hasFace = source.wearsFace()};
    float swell = 0, reach = 0;
    for (std::size_t i = 0; i < source.shapes.size(); i++) {
        const Shape& shape = source.shapes[i];
        plan.isAllVinyl &= shape.coat.material == Material::Vinyl;
        if (shape.op == ShapeOp::Paint) continue;
        if (i > 0) swell = std::max(swell, shape.k / 4);
        const std::size_t before = plan.pieces.size();
        if (shape.op == ShapeOp::Add) addPiece(source.shapes.subspan(i), source, plan);
        const bool isExact = plan.pieces.size() > before && plan.pieces.back().isWholeCone();
        if (!isExact) solid.error = std::max(solid.error, quadricError(shape));
        if (shape.op != ShapeOp::Add) continue;
        const Bounds own = boxIn(shape, shape);
        const vec3 far = glm::max(-own.low, own.high);
        const bool isRound = shape.kind == ShapeKind::Ellipsoid || shape.kind == ShapeKind::Cone;
        reach = std::max(reach, glm::distance(shape.center, solid.center) +
                                    (isRound ? std::max({far.x, far.y, far.z}) : glm::length(far)));
    }
    solid.radius = std::min(solid.radius, reach) + swell;
    solid.half = (box.high - box.low) / 2.0f + swell;
    solid.error = std::min(std::max(solid.error, swell), kMostError * solid.radius);
    solid.pieceCount = int(plan.pieces.size()) - solid.firstPiece;
    return solid;
}

void fill(ExtraPlan& plan, const Field& field) {
    plan.hair = albedoOf({{Swatch::Hair}}, plan.palette, plan.look);
    plan.iris = albedoOf({{Swatch::Eyes}}, plan.palette, plan.look);
    plan.solids.reserve(field.solidCount());
    for (int solid = 0; solid < field.solidCount(); solid++)
        plan.solids.push_back(planSolid(*field.placed(solid).solid, sourceOf(field, solid), plan));
    plan.pieces.shrink_to_fit();
    plan.touches.shrink_to_fit();
}

}  // namespace

const MarchPlan& ExtraPlan::marchOf(const Field& field, int solid, int parent, SculptShaders& shaders) {
    const auto [found, isNew] = marches.try_emplace({solid, parent});
    MarchPlan& march = found->second;
    if (!isNew) return march;
    march.sculpt = sculptOf(field, solid, parent);
    march.shader = shaders.find(sourceOf(field, solid), sourceOf(field, parent));
    addRows(field, march.sculpt, palette, look, march.rows);
    return march;
}

std::span<ExtraPlan* const> ExtraPlans::update(const Shot& shot) {
    // Only a plan holds a source that nothing shows any more.
    if (plans_.size() > shot.extras.size() || shown_.size() != shot.extras.size())
        std::erase_if(plans_, [](const auto& each) { return each.second.source.use_count() == 1; });
    const auto paletteOf = [&shot](const Extra& extra) -> const Palette& {
        return extra.costume ? extra.costume->palette : shot.style.palette;
    };
    shown_.clear();
    std::vector<std::size_t> unplanned;
    for (const Extra& extra : shot.extras) {
        ExtraPlan& plan = plans_[extra.source.get()];
        if (!plan.source || plan.look != shot.style.look ||
            (!extra.costume && plan.palette != paletteOf(extra))) {
            plan = {.source = extra.source, .palette = paletteOf(extra), .look = shot.style.look};
            unplanned.push_back(shown_.size());
        }
        shown_.push_back(&plan);
    }
    forEachInParallel(unplanned.size(),
                      [&](std::size_t i) { fill(*shown_[unplanned[i]], shot.extras[unplanned[i]].field); });
    return shown_;
}

}  // namespace fieldwalk
