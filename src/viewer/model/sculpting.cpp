#include "model/sculpting.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "model/part_edits.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kMiddleLinePull = 0.09f;  ///< of the host's radius: any nearer, a shape goes on the line
constexpr float kFirstRadius = 0.03f;     ///< of the figure's height
// Radii of the host. The limits are the settings' own.
constexpr float kThinnest = 0.002f, kLargest = 100, kWidestBlend = 10;

const Transform kAcrossX{.axes = mat3(-kLeft, kUp, kForward)};

template <typename T>
T tidy(T value, float steps = 1000) {
    return glm::round(value * steps) / steps + 0.0f;
}

/// Degrees about X, then Y, then Z.
vec3 turnOf(mat3 axes) {
    if (glm::determinant(axes) < 0) axes[0] = -axes[0];
    const float level = glm::length(vec2(axes[0]));
    const float y = std::atan2(-axes[0].z, level);
    const vec3 turn = level > 1e-3f
                          ? vec3(std::atan2(axes[1].z, axes[2].z), y, std::atan2(axes[0].y, axes[0].x))
                          : vec3(std::atan2(-axes[2].y, axes[1].y), y, 0);
    return tidy(glm::degrees(turn), 10);
}

/// A shape as it is shown, taken back to the few decimals that its part holds.
ShapeDesign unstretched(const ShapeDesign& shown, vec3 stretch) {
    ShapeDesign shape = stretched(shown, 1.0f / stretch);
    shape.at = glm::clamp(tidy(shape.at), -kLargest, kLargest);
    const vec3 least(kThinnest, traitsOf(shape.kind).sizes == Sizes::Ring ? 0 : kThinnest, kThinnest);
    shape.size = glm::clamp(tidy(shape.size), least, vec3(kLargest));
    shape.round = std::min(tidy(shape.round), kLargest);
    shape.blend = std::min(tidy(shape.blend), kWidestBlend);
    return shape;
}

/// `change` is of the shape as it is shown, after its part's `stretch`.
void transform(ShapeDesign& design, const Transform& change, vec3 stretch) {
    constexpr float kUnturned = 1e-5f;
    ShapeDesign shape = stretched(design, stretch);
    shape.at = change(shape.at);
    // The angles stay as they were written, where they can.
    if (glm::distance(change.axes[0], kLeft) + glm::distance(change.axes[1], kUp) +
            glm::distance(change.axes[2], kForward) >
        kUnturned)
        shape.turn = turnOf(change.axes * shape.axes());
    shape.size *= change.scale;
    shape.round *= change.scale;
    shape.blend *= change.scale;
    design = unstretched(shape, stretch);
}

void transform(PartDesign& part, const Transform& change, vec3 stretch) {
    for (ShapeDesign& shape : part.shapes) transform(shape, change, stretch);
    part.blend = std::min(tidy(part.blend * change.scale), kWidestBlend);
    if (part.pivot != vec3(0))
        part.pivot = glm::clamp(tidy(change(part.pivot * stretch) / stretch), -kLargest, kLargest);
}

Shape inWorld(const ShapeDesign& design, const Transform& frame) {
    const float round = std::min({design.round, design.size.x, design.size.y, design.size.z});
    return transformed({.kind = design.kind,
                        .op = design.op,
                        .center = design.at,
                        .axes = design.axes(),
                        .size = design.size,
                        .round = round},
                       frame);
}

/// The frames that a mirrored part would have there.
std::array<PartFrame, 2> framesOn(const Body& body, const Blend& blend, std::string_view cone, float along) {
    const PartDesign probe{.on = std::string(cone), .along = along, .merge = true, .mirror = true};
    return makeCharacter(body, blend, {&probe, 1}).frames.front();
}

Transform carried(const PartFrame& frame, const Field& field) {
    return field.cones[frame.cone].placed.place * frame.place;
}

float alongAt(const Cone& cone, vec3 point) {
    // Whatever is on the head goes by the skull, and not the jaw.
    if (cone.joint == kHead) return 0;
    const vec3 axis = cone.b - cone.a;
    const float share = glm::dot(point - cone.a, axis) / std::max(glm::dot(axis, axis), 1e-12f);
    return tidy(std::clamp(share, 0.0f, 1.0f), 20);
}

bool isOnTrunk(const Cone& cone) { return cone.joint && !limbOf(*cone.joint); }

struct Spot {
    vec3 point, normal;
    bool inMiddle = false;  ///< on the plane between the figure's left and right
};

Spot spotOf(const Field& field, const Pick& picked) {
    const Spot spot{picked.point, normalAt(field, picked)};
    const Cone& cone = field.coneOf(picked.solid);
    const Transform& joint = cone.placed.place;
    const float aside = joint.undo(spot.point).x;
    if (!isOnTrunk(cone) || std::abs(aside) > kMiddleLinePull * std::max(cone.ra, cone.rb)) return spot;
    const vec3 left = joint.axes[0];
    return {spot.point - left * aside,
            directionOr(spot.normal - left * glm::dot(spot.normal, left), spot.normal), true};
}

bool isShown(const Character& character, int part, bool mirrored) {
    return character.frames[part][mirrored].cone >= 0;
}

}  // namespace

std::optional<Placing> Placing::at(const Animation& animation, const Frame& frame, const Pick& picked,
                                   const SculptTool& tool) {
    const Field& field = frame.field;
    if (picked.solid < 0 || !field.coneOf(picked.solid).joint) return std::nullopt;
    const Character& character = animation.actor().character();
    const Cone& cone = field.coneOf(picked.solid);
    const Spot spot = spotOf(field, picked);
    const float metres = kFirstRadius * character.body.height;
    Placing placing;
    placing.tool_ = tool;
    PartDesign& part = placing.part_;
    part.mirror = tool.mirror && !spot.inMiddle;
    if (field.partOf(picked.solid)) {
        const ShapeSource owner = field.placed(picked.solid).solid->shapes().front().source;
        const PartDesign& host = animation.scene().parts[owner.part];
        const Transform own = frameInWorld(character, character.frames[owner.part][owner.mirrored], field);
        const Transform across = own * kAcrossX;
        // An unmirrored host takes a pair only where it has a place for both.
        part.mirror &=
            !host.mirror && isOnTrunk(cone) &&
            std::abs(distanceToSolid(field, picked.solid, across(own.undo(spot.point)))) < metres / 3;
        part.on = host.name;
        part.merge = true;
        placing.joins_ = part.mirror ? -1 : owner.part;
        placing.stretch_ = character.frames[owner.part][0].stretch;
        placing.frames_ = {own};
        if (part.mirror) placing.frames_.push_back(across);
        if (isShown(character, owner.part, !owner.mirrored))
            placing.frames_.push_back(
                frameInWorld(character, character.frames[owner.part][!owner.mirrored], field));
    } else {
        part.on = cone.name;
        part.along = alongAt(cone, spot.point);
        part.merge = tool.op != ShapeOp::Add;
        const auto frames = framesOn(character.body, animation.scene().blend, part.on, part.along);
        placing.frames_ = {carried(frames[0], field)};
        if (part.mirror) placing.frames_.push_back(carried(frames[1], field));
    }
    const Transform& own = placing.frames_.front();
    placing.point_ = own.undo(spot.point);
    placing.normal_ = spot.normal * own.axes;
    placing.radius_ = std::clamp(metres / own.scale, 0.2f, 0.6f);
    // A pupil must be smaller than its eye.
    if (picked.source.part >= 0) {
        const PlacedSolid& host = field.placed(picked.solid);
        const vec3 size = host.shapeAt(picked.point).size * host.place.scale / own.scale;
        placing.radius_ = std::min(placing.radius_, 0.5f * std::max({size.x, size.y, size.z}));
    }
    return placing;
}

void Placing::setRadius(float metres) { radius_ = std::clamp(metres / frames_[0].scale, 0.03f, 20.0f); }

ShapeDesign Placing::shape() const {
    const ShapeKind kind = tool_.kind.value_or(ShapeKind::Ellipsoid);
    const bool adds = tool_.op == ShapeOp::Add, paints = tool_.op == ShapeOp::Paint;
    // Its face is to the outside, and upright; a cone or cylinder stands on the surface instead.
    const vec3 out = normal_,
               side = directionOr(glm::cross(std::abs(out.y) < 0.9f ? kUp : -kForward, out), kLeft);
    const vec3 up = glm::cross(out, side);
    const bool stands = kind == ShapeKind::Cylinder || (kind == ShapeKind::Cone && !paints);
    ShapeDesign shape{.kind = kind,
                      .op = tool_.op,
                      .size = traitsOf(kind).firstSize,
                      .round = traitsOf(kind).firstRound,
                      .blend = paints ? 0
                               : adds ? 0.35f
                                      : 0.2f};
    if (kind == ShapeKind::Cone && adds) shape.at.y = 1.1f;
    if (paints) shape.color = tool_.paint;
    const float way = kind == ShapeKind::Cone && !adds ? -1 : 1;
    transform(shape, {point_, stands ? mat3(side, out * way, -up * way) : mat3(side, up, out), radius_},
              vec3(1));
    return shape;
}

std::vector<Shape> Placing::inWorld() const {
    std::vector<Shape> shapes;
    shapes.reserve(frames_.size());
    for (const Transform& frame : frames_) shapes.push_back(viewer::inWorld(shape(), frame));
    return shapes;
}

Selection Placing::addTo(Parts& parts) const {
    if (joins_ >= 0) {
        PartDesign& part = parts[joins_];
        part.shapes.push_back(unstretched(shape(), stretch_));
        return {.part = part.name,
                .shape = int(part.shapes.size()) - 1,
                .mirrored = glm::determinant(frames_[0].axes) < 0};
    }
    PartDesign part = part_;
    part.shapes = {shape()};
    if (!part.merge) std::swap(part.blend, part.shapes[0].blend);
    part.name = unusedName(parts, titleOf(part.shapes[0]));
    return selectionOfPart(parts.emplace_back(std::move(part)));
}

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
