#include "model/sculpt/placing.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "model/sculpt/part_edits.hpp"
#include "model/sculpt/shape_frames.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kFirstRadius = 0.03f;  ///< of the figure's height
const Transform kAcrossX{.axes = mat3(-kLeft, kUp, kForward)};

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

}  // namespace fieldwalk::viewer
