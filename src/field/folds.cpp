#include "folds.hpp"

#include <algorithm>

#include "fieldwalk/field/sdf.hpp"

namespace fieldwalk {
namespace {

// In radii of the thigh.
constexpr float kCloth = 0.15f;      ///< between a leg and the outside of its fold
constexpr float kFoldBlend = 1.0f;   ///< with the skirt
constexpr float kWidestFold = 2.2f;  ///< its radius
constexpr float kHemRound = 0.15f;

/// Of the room between a leg and the skirt. A wider fold would show its hem through the skirt's side.
constexpr float kSlackShare = 0.3f;

/// Works in the world, with the figure at rest.
class Draper {
public:
    Draper(Character& character, const Field& rest, const Joints& joints, int skirt)
        : character_(character),
          rest_(rest),
          joints_(joints),
          index_(skirt),
          skirt_(rest.parts[skirt].placed),
          unit_(character.body.shape.thighRadius),
          hem_(std::max(-skirt_.reach(-kUp), joints.position[kAnkleL].y)) {}

    void drape(const Limb& leg) {
        const vec3 hip = joints_.position[leg.root], knee = joints_.position[leg.hinge];
        if (hem_ > hip.y - unit_ / 2) return;
        const std::string side = leg.side > 0 ? "left" : "right";
        const Ball top{hip - kUp * (unit_ / 4), unit_ * (1 + kCloth)};
        if (hem_ > knee.y - character_.body.shape.kneeRadius) {
            addFold(side + " thigh", leg.root, top, around(leg, hem_));
            return;
        }
        const Ball middle = around(leg, knee.y);
        addFold(side + " thigh", leg.root, top, middle);
        addFold(side + " shin", leg.hinge, middle, around(leg, hem_));
    }

private:
    /// Where a ray that comes in along `-way` to `point` meets the solid; nothing if it never does.
    std::optional<float> outsideOf(const PlacedSolid& solid, vec3 point, vec3 way) const {
        const float step = unit_ / 32;
        for (float reach = std::min(solid.reach(way) - glm::dot(point, way), 16 * unit_); reach > 0;) {
            const float distance = solid.distance(point + reach * way);
            if (distance < step) return reach;
            reach -= distance;
        }
        return std::nullopt;
    }

    /// A ball about the leg at that height, which holds the leg and what it
    /// wears.
    Ball around(const Limb& leg, float height) const {
        const vec3 center(joints_.position[leg.root].x, height, 0), probe = center + kUp * (unit_ / 4);
        float room = kWidestFold * unit_, needed = 0;
        for (const vec3 way : {kForward, -kForward, kLeft * leg.side}) {
            room = std::min(room, outsideOf(skirt_, probe, way).value_or(room));
            for (int solid = 0; solid < rest_.solidCount(); solid++)
                if (const auto joint = rest_.coneOf(solid).joint; joint == leg.root || joint == leg.hinge)
                    for (const float rise : {0.0f, 0.5f, 1.0f})
                        needed = std::max(
                            needed,
                            outsideOf(rest_.placed(solid), center + kUp * (rise * unit_), way).value_or(0));
        }
        const float snug = std::min(needed + kCloth * unit_, kWidestFold * unit_);
        return {center, snug + kSlackShare * std::max(room - snug, 0.0f)};
    }

    /// The shape whose colour the skirt has at that height, under any paint.
    const Shape& clothAt(vec3 point) const {
        const auto shapes = skirt_.solid->shapes();
        const vec3 local = skirt_.place.undo(point);
        return *std::ranges::min_element(shapes, {}, [&](const Shape& shape) {
            return shape.op == ShapeOp::Add ? sdf::gaugeOf(shape, local).value : 1e30f;
        });
    }

    void addFold(const std::string& name, Joint joint, const Ball& top, const Ball& bottom) {
        const vec3 middle = (top.center + bottom.center) / 2.0f;
        const Shape& cloth = clothAt(middle);
        std::vector<Shape> shapes{
            {.kind = ShapeKind::Cone,
             .center = middle,
             .size = {bottom.radius, std::max(middle.y - bottom.center.y, 1e-4f), top.radius},
             .coat = cloth.coat,
             .source = cloth.source}};
        if (const float half = character_.body.height; bottom.center.y - bottom.radius < hem_)
            shapes.push_back({.kind = ShapeKind::Box,
                              .op = ShapeOp::Clip,
                              .center = kUp * (hem_ + kFoldBlend * unit_ / 4 + half),
                              .size = vec3(half),
                              .k = kHemRound * unit_,
                              .coat = cloth.coat,
                              .source = cloth.source});
        // Only bands that go all the way round: an emblem would show twice.
        for (const Shape& shape : skirt_.solid->shapes()) {
            const Shape paint = transformed(shape, skirt_.place);
            const vec3 onLeg(middle.x, paint.center.y, 0);
            if (paint.op == ShapeOp::Paint && sdf::gaugeOf(paint, onLeg).value < 0) shapes.push_back(paint);
        }
        for (Shape& shape : shapes) shape.center -= joints_.position[joint];
        const auto cone = std::ranges::find(character_.cones, joint, &Cone::joint);
        character_.parts.push_back({.name = rest_.parts[index_].name + " (" + name + ")",
                                    .placed = {std::make_shared<const Solid>(std::move(shapes))},
                                    .cone = int(cone - character_.cones.begin()),
                                    .onPart = index_,
                                    .k = kFoldBlend * unit_});
    }

    Character& character_;
    const Field& rest_;
    const Joints& joints_;
    int index_;
    const PlacedSolid& skirt_;
    float unit_;
    float hem_;  ///< its height
};

}  // namespace

void addFolds(Character& character, std::span<const PartDesign> designs) {
    if (std::ranges::none_of(designs, &PartDesign::drape)) return;
    const Joints joints = forwardKinematics(character.body.skeleton, restPose(character.body.skeleton));
    Field rest;
    poseCharacter(character, joints, rest);
    for (int part = 0; part < std::ssize(rest.parts); part++) {
        const ShapeSource& source = rest.parts[part].placed.solid->shapes().front().source;
        if (!designs[source.part].drape || source.mirrored) continue;
        for (const Limb& leg : kLegs) Draper(character, rest, joints, part).drape(leg);
    }
}

}  // namespace fieldwalk
