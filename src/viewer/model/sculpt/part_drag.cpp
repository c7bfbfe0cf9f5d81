#include "model/sculpt/part_drag.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "model/sculpt/part_edits.hpp"
#include "model/sculpt/shape_frames.hpp"

namespace fieldwalk::viewer {

std::vector<Shape> selectedShapes(const Animation& animation, const Frame& frame,
                                  const Selection& selection) {
    const Parts& parts = animation.scene().parts;
    const Character& character = animation.actor().character();
    const int own = indexOfPart(parts, selection.part);
    if (own < 0) return {};
    const bool lone = selection.scope == Scope::Shape;
    std::vector<Shape> shapes;
    for (const int part : lone ? std::vector{own} : wholePartsOf(parts, selection))
        for (const bool mirrored : {false, true}) {
            if (!isShown(character, part, mirrored)) continue;
            const Transform place = frameInWorld(character, character.frames[part][mirrored], frame.field);
            for (int i = 0; i < std::ssize(parts[part].shapes); i++) {
                if (parts[part].shapes[i].hidden || (lone && i != selection.shape)) continue;
                shapes.push_back(
                    inWorld(stretched(parts[part].shapes[i], character.frames[part][0].stretch), place));
                shapes.back().source = {part, i, mirrored};
            }
        }
    return shapes;
}

std::optional<Transform> handlePlace(const Animation& animation, const Frame& frame,
                                     const Selection& selection) {
    const Parts& parts = animation.scene().parts;
    const Character& character = animation.actor().character();
    const int part = indexOfPart(parts, selection.part);
    if (part < 0 || !isShown(character, part, selection.mirrored)) return std::nullopt;
    const PartFrame& own = character.frames[part][selection.mirrored];
    Transform place = frameInWorld(character, own, frame.field);
    if (selection.scope == Scope::Shape) {
        const ShapeDesign shape = stretched(parts[part].shapes[selection.shape], own.stretch);
        return shape.hidden ? std::nullopt : std::optional(place * Transform{shape.at, shape.axes()});
    }
    // The middle of what it adds on this cone, and on this side of a pair.
    Bounds box;
    for (const Shape& shape : selectedShapes(animation, frame, selection)) {
        const ShapeSource& source = shape.source;
        if (shape.op != ShapeOp::Add || character.frames[source.part][source.mirrored].cone != own.cone ||
            (parts[part].mirror && source.mirrored != selection.mirrored))
            continue;
        for (int axis = 0; axis < 3; axis++) {
            box.high[axis] = std::max(box.high[axis], reachOf(shape, place.axes[axis]));
            box.low[axis] = std::min(box.low[axis], -reachOf(shape, -place.axes[axis]));
        }
    }
    place.origin =
        box.low.x <= box.high.x ? place.axes * (box.low + box.high) / 2.0f : place(parts[part].shapes[0].at);
    return place;
}

PartDrag::PartDrag(const Animation& animation, const Frame& frame, const Selection& selection)
    : parts_(animation.scene().parts),
      selection_(selection),
      part_(indexOfPart(parts_, selection.part)),
      group_(wholePartsOf(parts_, selection)),
      handles_(handlePlace(animation, frame, selection).value_or(Transform())),
      body_(animation.actor().body()),
      blend_(animation.scene().blend) {
    const Character& character = animation.actor().character();
    const PartFrame& own = character.frames[part_][selection.mirrored];
    frame_ = frameInWorld(character, own, frame.field);
    cone_ = own.cone;
    for (const auto& frames : character.frames) stretch_.push_back(frames[0].stretch);
    const auto rootFor = [this](int part) -> const PartDesign& { return parts_[rootOf(parts_, part)]; };
    const auto restFrame = [&](int part) {
        return framesOn(body_, blend_, rootFor(part).on, rootFor(part).along)[0].place;
    };
    std::erase_if(group_, [&](int part) { return !sameName(rootFor(part).on, rootFor(part_).on); });
    for (const int part : group_) relative_.push_back(restFrame(part).seenFrom(restFrame(part_)));

    // An item has its own fit, and what has swung aside is no longer where its surface is.
    constexpr float kUnswung = 1e-4f;
    const Transform rest = carried(own, frame.field);
    if (selection.scope == Scope::Item || glm::distance(frame_(vec3(1)), rest(vec3(1))) > kUnswung) return;
    Parts without = parts_;
    setHidden(without, selection, true);
    poseCharacter(makeCharacter(body_, blend_, without), frame.joints, beneath_);
    constexpr int kSteps = 6;
    Pick under{.solid = 0, .point = handles_.origin};
    for (int step = 0; step < kSteps; step++) {
        for (int solid = 0; solid < beneath_.solidCount(); solid++)
            if (distanceToSolid(beneath_, solid, under.point) <
                distanceToSolid(beneath_, under.solid, under.point))
                under.solid = solid;
        normal_ = normalAt(beneath_, under);
        under.point -= normal_ * distanceToSolid(beneath_, under.solid, under.point);
    }
    const float height = glm::dot(handles_.origin - under.point, normal_);
    const bool crosses =
        std::ranges::any_of(selectedShapes(animation, frame, selection), [&](const Shape& shape) {
            return shape.source.mirrored == selection.mirrored &&
                   reachOf(shape, -normal_) > -glm::dot(under.point, normal_);
        });
    constexpr float kDeepest = 0.5f;  // radii: anything deeper wraps its host, and lies on no one side of it
    if (crosses && height > -kDeepest * frame_.scale) footing_ = under.point;
}

Parts PartDrag::changed(const Transform& inWorld) const {
    const Transform change = (inWorld * frame_).seenFrom(frame_);
    Parts parts = parts_;
    if (group_.empty()) transform(parts[part_].shapes[selection_.shape], change, stretch_[part_]);
    for (std::size_t i = 0; i < group_.size(); i++)
        transform(parts[group_[i]], (change * relative_[i]).seenFrom(relative_[i]), stretch_[group_[i]]);
    return parts;
}

Parts PartDrag::moved(vec3 shift, quat turn, float growth) const {
    return changed(Transform{handles_.origin + shift, glm::mat3_cast(turn), growth} *
                   Transform{-handles_.origin});
}

Parts PartDrag::resized(int axis, float factor) const {
    Parts parts = parts_;
    ShapeDesign& shape = parts[part_].shapes[selection_.shape];
    vec3 size = shape.size;
    const bool isRound = traitsOf(shape.kind).sizes == Sizes::Rod;
    if (isRound && axis != 1)
        size *= vec3(factor, 1, factor);
    else if (traitsOf(shape.kind).sizes == Sizes::Ring && axis == 1)
        size.y = (size.y + size.x) * factor - size.x;
    else
        size[axis] *= factor;
    // A cone that stands on something grows from its base.
    const float grown = size.y - shape.size.y;
    if (isRound && footing_)
        shape.at = tidy(shape.at + shape.axes()[1] * grown * glm::dot(handles_.axes[1], normal_));
    shape.size = size;
    shape = unstretched(shape, vec3(1));
    return parts;
}

std::optional<vec3> PartDrag::footing(vec3 eye) const {
    if (!footing_) return std::nullopt;
    constexpr float kSameSpot = 0.3f;  // radii
    const auto seen = pick(beneath_, eye, glm::normalize(*footing_ - eye));
    return seen && glm::distance(seen->point, *footing_) < kSameSpot * frame_.scale ? footing_ : std::nullopt;
}

std::optional<Parts> PartDrag::slid(vec3 origin, vec3 direction) const {
    const auto hit = pick(beneath_, origin, direction);
    if (!hit || !footing_) return std::nullopt;
    const Spot spot = spotOf(beneath_, *hit);
    const Transform carry =
        Transform{spot.point, glm::mat3_cast(quat(normal_, spot.normal))} * Transform{-*footing_};
    const Cone &cone = beneath_.coneOf(hit->solid), &own = beneath_.cones[cone_];
    if (&cone == &own) return changed(carry);
    if (group_.empty() || hostOf(parts_, part_) >= 0)
        return cone.joint == own.joint ? std::optional(changed(carry)) : std::nullopt;
    Parts parts = parts_;
    PartDesign& part = parts[part_];
    part.on = cone.name;
    part.along = alongAt(cone, spot.point);
    const Transform frame = carried(framesOn(body_, blend_, part.on, part.along)[0], beneath_);
    for (const int member : group_)
        transform(parts[member], (carry * frame_).seenFrom(frame), stretch_[member]);
    return parts;
}

}  // namespace fieldwalk::viewer
