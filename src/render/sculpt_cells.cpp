#include "sculpt_cells.hpp"

#include <algorithm>
#include <numeric>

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

/// The points, in the solid's space, that are within a level of a shape's distance.
struct Zone {
    Shape shape;
    float level = 0;
    Bounds box;

    Zone(const Shape& around, float distance)
        : shape(around),
          level(distance),
          box(boxOf([&](vec3 direction) { return reachOf(around, direction, distance); })) {}

    bool meets(const Bounds& cell) const {
        if (shape.op == ShapeOp::Clip) return true;
        return !overlapOf(box, cell).isEmpty() && sdf::gaugeOf(shape, (cell.low + cell.high) / 2.0f).value <
                                                      level + glm::distance(cell.low, cell.high) / 2;
    }
};

/// By shape, where it can change the solid's distance while that is under `level`.
std::vector<Zone> zonesOf(const Solid& solid, const Transform& place, float level) {
    std::vector<Zone> zones;
    zones.reserve(solid.shapes().size());
    float laterBlend = 0;
    for (std::size_t i = solid.shapes().size(); i-- > 0;) {
        const Shape shape = transformed(solid.shapes()[i], place);
        const bool paints = shape.op == ShapeOp::Paint;
        zones.emplace_back(shape, level + shape.k + (paints ? 0 : laterBlend));
        if (!paints) laterBlend = std::max(laterBlend, shape.k);
    }
    std::ranges::reverse(zones);
    return zones;
}

/// The same for the solid's parent, wherever a pose may put it.
std::vector<Zone> parentZonesOf(const Field& field, const SculptCell& whole, float level) {
    if (whole.parent < 0) return {};
    if (const auto place = fixedPlaceOfParent(field, whole.solid))
        return zonesOf(*whole.parentForm, *place, level);
    // A cone turns about the origin of its own space, so its parent keeps within a ball around that.
    const Transform place = field.placed(whole.parent).place.seenFrom(field.placed(whole.solid).place);
    float radius = field.partOf(whole.solid) ? 1e6f : 0;
    for (const vec3 corner : whole.parentForm->bounds(level / place.scale).corners())
        radius = std::max(radius, glm::length(place(corner)));
    return {whole.parentForm->shapes().size(), Zone({.size = vec3(radius)}, 0)};
}

using Indices = std::vector<int>;

/// A box, and the shapes of the solid and of its parent that matter in it.
struct Division {
    Bounds box;
    Indices own, parent;
};

class Divider {
public:
    Divider(const Field& field, const SculptCell& whole)
        : whole_(whole),
          margin_(kCellMargin * glm::distance(whole.box.low, whole.box.high)),
          blend_(whole.parent < 0 ? 0 : field.blendOf(whole.solid) / field.placed(whole.solid).place.scale),
          alone_(zonesOf(*whole.form, {}, margin_)),
          blended_(whole.parent < 0 ? alone_ : zonesOf(*whole.form, {}, margin_ + blend_)),
          parent_(parentZonesOf(field, whole, margin_ + blend_)) {}

    std::vector<Division> cells() const {
        Division all{whole_.box, Indices(alone_.size()), Indices(parent_.size())};
        for (Indices* indices : {&all.own, &all.parent}) std::iota(indices->begin(), indices->end(), 0);
        std::vector<Division> found;
        divide(std::move(all), 0, found);
        return found;
    }

private:
    static void keepWithin(const Bounds& box, std::span<const Zone> zones, Indices& indices) {
        std::erase_if(indices, [&](int i) { return !zones[i].meets(box); });
        const auto adds = [&](int i) { return zones[i].shape.op == ShapeOp::Add; };
        indices.erase(indices.begin(), std::ranges::find_if(indices, adds));
    }

    /// Whether the solid's distance is so far from 0 all through the cell that it holds no surface.
    bool isFeatureless(const Division& cell) const {
        const vec3 middle = (cell.box.low + cell.box.high) / 2.0f;
        float value = 1e6f;
        for (const int i : cell.own) {
            const Shape& shape = alone_[i].shape;
            value = sdf::foldValue(int(shape.op), value, sdf::gaugeOf(shape, middle).value, shape.k);
        }
        const float reach = glm::distance(cell.box.low, middle) + margin_;
        return value < -reach || value > reach + (cell.parent.empty() ? 0 : blend_);
    }

    float pixelCostOf(const Division& cell) const {
        float cost = kPixelCost;
        for (const int i : cell.own) cost += whole_.form->shapes()[i].op == ShapeOp::Paint ? kPaintCost : 1;
        for (const int i : cell.parent)
            cost += whole_.parentForm->shapes()[i].op == ShapeOp::Paint ? kPaintCost : 1;
        return cost;
    }

    /// Adds the cheapest cells for the box, and returns their cost.
    float divide(Division cell, int depth, std::vector<Division>& found) const {
        keepWithin(cell.box, parent_, cell.parent);
        const std::vector<Zone>& zones = cell.parent.empty() ? alone_ : blended_;
        keepWithin(cell.box, zones, cell.own);
        Bounds added;
        for (const int i : cell.own)
            if (zones[i].shape.op == ShapeOp::Add)
                added.include(zones[i].box.low, 0), added.include(zones[i].box.high, 0);
        cell.box = overlapOf(cell.box, added);
        if (cell.own.empty() || cell.box.isEmpty() || (depth > 0 && isFeatureless(cell))) return 0;

        const vec3 sides = cell.box.high - cell.box.low;
        const float perPixel = pixelCostOf(cell),
                    cost = perPixel * (sides.x * sides.y + sides.y * sides.z + sides.z * sides.x);
        if (perPixel > kUndividedCost && depth < kMostDivisions) {
            const int axis = longestAxisOf(sides);
            Division low = cell, high = cell;
            low.box.high[axis] = high.box.low[axis] = cell.box.low[axis] + sides[axis] / 2;
            const std::size_t before = found.size();
            float divided = divide(std::move(low), depth + 1, found);
            divided += divide(std::move(high), depth + 1, found);
            if (divided < kLeastSaving * cost) return divided;
            found.resize(before);
        }
        found.push_back(std::move(cell));
        return cost;
    }

    const SculptCell& whole_;
    float margin_, blend_;
    /// The solid's zones are wider where it blends with its parent.
    std::vector<Zone> alone_, blended_, parent_;
};

std::shared_ptr<const Solid> formOf(const Indices& indices, const std::shared_ptr<const Solid>& whole) {
    if (indices.empty()) return nullptr;
    if (indices.size() == whole->shapes().size()) return whole;
    std::vector<Shape> shapes;
    for (const int i : indices) shapes.push_back(whole->shapes()[i]);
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
    const std::vector<Division> divisions = Divider(field, whole).cells();
    std::vector<SculptCell> cells;
    cells.reserve(divisions.size());
    for (const Division& cell : divisions)
        cells.push_back({whole.solid, cell.parent.empty() ? -1 : whole.parent, cell.box,
                         formOf(cell.own, whole.form), formOf(cell.parent, whole.parentForm)});
    return cells;
}

}  // namespace fieldwalk
