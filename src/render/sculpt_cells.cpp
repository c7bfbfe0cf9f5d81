#include "sculpt_cells.hpp"

#include <algorithm>

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

/// In shapes marched: what any pixel costs, what a paint does, and the most that is not worth dividing.
constexpr float kPixelCost = 5, kPaintCost = 0.3f, kUndividedCost = 14;
constexpr float kLeastSaving =
    0.85f;  ///< a division must bring the cost below this share, to pay for its shaders
constexpr int kMostDivisions = 9;
/// Of the solid's size: a march looks a little past its box.
constexpr float kCellMargin = 0.015f;

/// A shape, and where in the solid's space it can change the surface.
struct Sway {
    const Shape* shape;
    Shape placed;
    float level;  ///< of its own distance
    Bounds box;

    bool reaches(const Bounds& cell) const {
        if (shape->op == ShapeOp::Clip) return true;
        return !overlapOf(box, cell).isEmpty() && sdf::gaugeOf(placed, (cell.low + cell.high) / 2.0f).value <
                                                      level + glm::distance(cell.low, cell.high) / 2;
    }
};

/// `level` is the distance from the solid up to which its value counts.
std::vector<Sway> swaysOf(const Solid& solid, const Transform& place, float level) {
    std::vector<Sway> sways(solid.shapes().size());
    float laterBlend = 0;
    for (std::size_t i = sways.size(); i-- > 0;) {
        const Shape& shape = solid.shapes()[i];
        Sway& sway = sways[i] = {&shape, transformed(shape, place)};
        const bool paints = shape.op == ShapeOp::Paint;
        sway.level = level + sway.placed.k + (paints ? 0 : laterBlend);
        if (!paints) laterBlend = std::max(laterBlend, sway.placed.k);
        sway.box = boxOf([&](vec3 direction) { return reachOf(sway.placed, direction, sway.level); });
    }
    return sways;
}

using Sways = std::vector<const Sway*>;

Sways within(const Sways& sways, const Bounds& box) {
    Sways kept;
    for (const Sway* sway : sways)
        if ((sway->shape->op == ShapeOp::Add || !kept.empty()) && sway->reaches(box)) kept.push_back(sway);
    return kept;
}

Sways allOf(const std::vector<Sway>& sways) {
    Sways all;
    for (const Sway& sway : sways) all.push_back(&sway);
    return all;
}

struct Division {
    Bounds box;
    Sways own, parent;
};

/// Whether the solid's distance is so far from 0 all through the cell that it holds no surface.
bool isFeatureless(const Division& cell, float level) {
    const vec3 middle = (cell.box.low + cell.box.high) / 2.0f;
    float value = 1e6f;
    for (const Sway* sway : cell.own)
        value = sdf::foldValue(int(sway->shape->op), value, sdf::gaugeOf(*sway->shape, middle).value,
                               sway->shape->k);
    const float reach = glm::distance(cell.box.low, middle);
    return value < -reach || value > reach + level;
}

/// Adds the cheapest cells for the box, and returns their cost.
float divide(Division cell, float level, bool prunesParent, int depth, std::vector<Division>& cells) {
    cell.own = within(cell.own, cell.box);
    Bounds added;
    for (const Sway* sway : cell.own)
        if (sway->shape->op == ShapeOp::Add)
            added.include(sway->box.low, 0), added.include(sway->box.high, 0);
    cell.box = overlapOf(cell.box, added);
    if (cell.own.empty() || cell.box.isEmpty() || (depth > 0 && isFeatureless(cell, level))) return 0;
    if (prunesParent) cell.parent = within(cell.parent, cell.box);

    float perPixel = kPixelCost;
    for (const Sways* sways : {&cell.own, &cell.parent})
        for (const Sway* sway : *sways) perPixel += sway->shape->op == ShapeOp::Paint ? kPaintCost : 1;
    const vec3 sides = cell.box.high - cell.box.low;
    const float cost = perPixel * (sides.x * sides.y + sides.y * sides.z + sides.z * sides.x);
    if (perPixel > kUndividedCost && depth < kMostDivisions) {
        const int axis = longestAxisOf(sides);
        Division low = cell, high = cell;
        low.box.high[axis] = high.box.low[axis] = cell.box.low[axis] + sides[axis] / 2;
        const std::size_t before = cells.size();
        float divided = divide(std::move(low), level, prunesParent, depth + 1, cells);
        divided += divide(std::move(high), level, prunesParent, depth + 1, cells);
        if (divided < kLeastSaving * cost) return divided;
        cells.resize(before);
    }
    cells.push_back(std::move(cell));
    return cost;
}

std::shared_ptr<const Solid> formOf(const Sways& sways, const std::shared_ptr<const Solid>& whole) {
    if (sways.empty()) return nullptr;
    if (sways.size() == whole->shapes().size()) return whole;
    std::vector<Shape> shapes;
    for (const Sway* sway : sways) shapes.push_back(*sway->shape);
    return std::make_shared<const Solid>(std::move(shapes));
}

}  // namespace

SculptCell wholeCellOf(const Field& field, int solid, int parent) {
    const PlacedSolid& placed = field.placed(solid);
    return {solid, parent, placed.solid->bounds(parent < 0 ? 0 : field.blendOf(solid) / placed.place.scale),
            placed.solid, parent < 0 ? nullptr : field.placed(parent).solid};
}

std::optional<Transform> fixedPlaceOfParent(const Field& field, int solid) {
    const auto carrierOf = [&field](int each) {
        return std::pair(field.coneOf(each).joint, field.partOf(each) ? field.partOf(each)->swinger : -1);
    };
    const int parent = field.parentOf(solid);
    if (parent < 0 || carrierOf(solid) != carrierOf(parent)) return std::nullopt;
    return field.placed(parent).place.seenFrom(field.placed(solid).place);
}

std::vector<SculptCell> dividedCells(const Field& field, const SculptCell& whole) {
    const bool blends = whole.parent >= 0;
    const float level = (blends ? field.blendOf(whole.solid) / field.placed(whole.solid).place.scale : 0) +
                        kCellMargin * glm::distance(whole.box.low, whole.box.high);
    const std::optional<Transform> parentPlace =
        blends ? fixedPlaceOfParent(field, whole.solid) : std::nullopt;
    const std::vector<Sway> own = swaysOf(*whole.form, {}, level);
    const std::vector<Sway> parent =
        blends ? swaysOf(*whole.parentForm, parentPlace.value_or(Transform()), level) : std::vector<Sway>();
    std::vector<Division> divisions;
    divide({whole.box, allOf(own), allOf(parent)}, level, parentPlace.has_value(), 0, divisions);

    std::vector<SculptCell> cells;
    cells.reserve(divisions.size());
    for (const Division& cell : divisions)
        cells.push_back({whole.solid, cell.parent.empty() ? -1 : whole.parent, cell.box,
                         formOf(cell.own, whole.form), formOf(cell.parent, whole.parentForm)});
    return cells;
}

}  // namespace fieldwalk
