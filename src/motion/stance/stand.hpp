#pragma once

#include "stance/foot_place.hpp"

namespace fieldwalk::stance {

/// Solves the legs so that the feet are in their places, bending about `kneeAxes`. Where a leg cannot reach,
/// the hips give way to a foot on the floor, and a foot in the air gives way to the hips. A knee snaps if it
/// straightens at speed, so the giving sets in `softness` leg lengths short of full stretch.
void standOn(const Body& body, const Feet& feet, const std::array<vec3, 2>& kneeAxes, float softness,
             Pose& pose);

/// How much to take off `value` so that it slows over `width` and never quite gets to `limit`.
float excessOver(float value, float limit, float width);

/// From hip to ankle, at a knee flexion.
float legSpan(const Body& body, float flexion);

}  // namespace fieldwalk::stance
