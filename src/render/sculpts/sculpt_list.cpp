#include "sculpt_list.hpp"

#include <algorithm>

#include "shape_table.hpp"

namespace fieldwalk {
namespace {

int blendedParentOf(const Field& field, int solid) {
    return field.blendOf(solid) > 0 ? field.parentOf(solid) : -1;
}

float keptShare(const Cone& cone) {
    constexpr int kSamples = 5;
    float least = 1;
    for (int i = 0; i < kSamples && cone.isSculpted(); i++) {
        const float along = float(i) / (kSamples - 1);
        least = std::min(least, -cone.placed.distance(glm::mix(cone.a, cone.b, along)) /
                                    glm::mix(cone.ra, cone.rb, along));
    }
    return std::max(least, 0.0f);
}

Core coreOf(const SolidSource& solid) {
    Core core;
    for (const Shape& shape : solid.shapes) {
        const float radius = -sdf::gaugeOf(shape, shape.center).value;
        if (shape.op != ShapeOp::Add || radius <= core.radius) continue;
        const auto halfSide = [&](int axis) {
            return reachOf(shape, shape.axes[axis]) - glm::dot(shape.center, shape.axes[axis]);
        };
        const int longest = longestAxisOf({halfSide(0), halfSide(1), halfSide(2)});
        const vec3 along = shape.axes[longest] * std::max(halfSide(longest) - radius, 0.0f);
        core = {shape.center - along, shape.center + along, radius};
    }
    return core;
}

}  // namespace

bool isSculpt(const Shot& shot, int solid) {
    const int parent = blendedParentOf(shot.field, solid);
    // The flat view draws every bare cone in two dimensions.
    return !shot.field.isBare(solid) ||
           (parent >= 0 && !shot.field.isBare(parent) && shot.mode != ViewMode::Flat);
}

bool SculptList::changeSignatures(const Shot& shot) {
    const Field& field = shot.field;
    bool changed = std::ssize(signatures_) != field.solidCount();
    signatures_.resize(field.solidCount());
    for (int solid = 0; solid < field.solidCount(); solid++) {
        const PlacedSolid& placed = field.placed(solid);
        const Signature now{placed.solid, isSculpt(shot, solid) ? field.parentOf(solid) : -2,
                            field.blendOf(solid) / placed.place.scale};
        if (now == signatures_[solid]) continue;
        signatures_[solid] = now;
        changed = true;
    }
    return changed;
}

void SculptList::update(const Shot& shot) {
    if (!changeSignatures(shot) && revision_ > 0 && shot.style.palette == palette_ &&
        shot.style.look == look_)
        return;
    revision_++;
    palette_ = shot.style.palette;
    look_ = shot.style.look;
    const Field& field = shot.field;
    entries_.clear();
    table_.clear();
    for (int solid = 0; solid < field.solidCount(); solid++) {
        if (!field.partOf(solid)) keptShares_[solid] = keptShare(field.cones[solid]);
        if (!isSculpt(shot, solid)) continue;
        const int parent = blendedParentOf(field, solid);
        const SolidSource own = sourceOf(field, solid);
        entries_.push_back({sculptOf(field, solid, parent), int(table_.size()), own.isShaped(),
                            own.wearsFace() || sourceOf(field, parent).wearsFace(), coreOf(own)});
        entries_.back().islands = islandsOf(field, entries_.back());
        addRows(field, entries_.back(), palette_, look_, table_);
    }
    // The shadow map cannot be empty.
    if (!entries_.empty() && std::ranges::none_of(entries_, &SculptEntry::isShaped))
        entries_.front().isShaped = true;
}

}  // namespace fieldwalk
