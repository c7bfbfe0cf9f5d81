// Between the world, where the pointer works, and the frames that parts hold their shapes in.
#pragma once

#include "fieldwalk/field/character.hpp"
#include "model/sculpt/picking.hpp"

namespace fieldwalk::viewer {

/// Rounded to whole steps, so that the saved file can be read.
template <typename T>
T tidy(T value, float steps = 1000) {
    return glm::round(value * steps) / steps + 0.0f;
}

/// A shape as it is shown, taken back to the few decimals that its part holds.
ShapeDesign unstretched(const ShapeDesign& shown, vec3 stretch);
/// `change` is of the shape as it is shown, after its part's `stretch`.
void transform(ShapeDesign& design, const Transform& change, vec3 stretch);
void transform(PartDesign& part, const Transform& change, vec3 stretch);
Shape inWorld(const ShapeDesign& design, const Transform& frame);

/// The frames that a mirrored part would have there.
std::array<PartFrame, 2> framesOn(const Body& body, const Blend& blend, std::string_view cone, float along);
/// In the world, with nothing swung.
Transform carried(const PartFrame& frame, const Field& field);
/// The `along` of a part that is put at this point.
float alongAt(const Cone& cone, vec3 point);
bool isOnTrunk(const Cone& cone);
bool isShown(const Character& character, int part, bool mirrored);

struct Spot {
    vec3 point, normal;
    bool inMiddle = false;  ///< on the plane between the figure's left and right
};

/// Where the pick is, or on the middle line if it is near that.
Spot spotOf(const Field& field, const Pick& picked);

}  // namespace fieldwalk::viewer
