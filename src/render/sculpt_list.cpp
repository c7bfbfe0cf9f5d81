#include "sculpt_list.hpp"

#include <algorithm>

#include "uniforms.hpp"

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

bool isShaped(const SolidSource& solid) {
    return !solid.isCone || std::ranges::any_of(solid.shapes.subspan(1), [](const Shape& shape) {
        return shape.op != ShapeOp::Paint;
    });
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

bool wearsFace(const SolidSource& solid) {
    return std::ranges::any_of(solid.shapes, [&](const Shape& shape) { return solid.finish(shape).w > 0; });
}

}  // namespace

bool isSculpt(const Shot& shot, int solid) {
    const int parent = blendedParentOf(shot.field, solid);
    // The flat view draws every bare cone in two dimensions.
    return !shot.field.isBare(solid) ||
           (parent >= 0 && !shot.field.isBare(parent) && shot.mode != ViewMode::Flat);
}

std::array<vec3, 8> cornersOf(const Bounds& box) {
    std::array<vec3, 8> corners{};
    for (int i = 0; i < 8; i++) corners[i] = glm::mix(box.low, box.high, vec3(i & 1, i >> 1 & 1, i >> 2));
    return corners;
}

int longestAxisOf(vec3 sides) { return sides.x > std::max(sides.y, sides.z) ? 0 : sides.y > sides.z ? 1 : 2; }

SolidSource sourceOf(const Field& field, int solid) {
    return solid < 0 ? SolidSource() : SolidSource{field.placed(solid).solid->shapes(), !field.partOf(solid)};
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

void SculptList::fillTable(const Shot& shot) {
    table_.clear();
    firstShapes_.assign(shot.field.solidCount(), -1);
    for (const SculptEntry& entry : entries_) {
        for (const int solid : {entry.solid, entry.parent}) {
            if (solid < 0 || firstShapes_[solid] >= 0) continue;
            firstShapes_[solid] = int(table_.size()) / gpu::kTexelsInShape;
            const SolidSource source = sourceOf(shot.field, solid);
            for (const Shape& shape : source.shapes)
                table_.insert(table_.end(),
                              {vec4(shape.center, shape.k), vec4(shape.size, shape.round),
                               vec4(shape.axes[0], int(shape.kind)), vec4(shape.axes[1], int(shape.op)),
                               vec4(albedoOf(shape.coat, palette_, look_), 0), source.finish(shape)});
        }
    }
    constexpr std::size_t kRow = std::size_t(gpu::kShapesInRow) * gpu::kTexelsInShape;
    table_.resize((table_.size() / kRow + 1) * kRow);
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
    for (int solid = 0; solid < field.solidCount(); solid++) {
        if (!field.partOf(solid)) keptShares_[solid] = keptShare(field.cones[solid]);
        if (!isSculpt(shot, solid)) continue;
        const int parent = blendedParentOf(field, solid);
        entries_.push_back({solid, parent,
                            field.placed(solid).solid->bounds(parent < 0 ? 0 : signatures_[solid].k),
                            wearsFace(sourceOf(field, solid)) || wearsFace(sourceOf(field, parent)),
                            isShaped(sourceOf(field, solid)), coreOf(sourceOf(field, solid))});
    }
    // The shadow map cannot be empty.
    if (!entries_.empty() && std::ranges::none_of(entries_, &SculptEntry::isShaped))
        entries_.front().isShaped = true;
    fillTable(shot);
}

}  // namespace fieldwalk
