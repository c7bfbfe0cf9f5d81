#include "model/sculpt/shape_frames.hpp"

#include <algorithm>

namespace fieldwalk::viewer {

namespace {

constexpr float kMiddleLinePull = 0.09f;  ///< of the host's radius: any nearer, a shape goes on the line
// Radii of the host. The limits are the settings' own.
constexpr float kThinnest = 0.002f, kLargest = 100, kWidestBlend = 10;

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

}  // namespace

ShapeDesign unstretched(const ShapeDesign& shown, vec3 stretch) {
    ShapeDesign shape = stretched(shown, 1.0f / stretch);
    shape.at = glm::clamp(tidy(shape.at), -kLargest, kLargest);
    const vec3 least(kThinnest, traitsOf(shape.kind).sizes == Sizes::Ring ? 0 : kThinnest, kThinnest);
    shape.size = glm::clamp(tidy(shape.size), least, vec3(kLargest));
    shape.round = std::min(tidy(shape.round), kLargest);
    shape.blend = std::min(tidy(shape.blend), kWidestBlend);
    return shape;
}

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

}  // namespace fieldwalk::viewer
