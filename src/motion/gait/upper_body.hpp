#pragma once

#include "gait/plan.hpp"

namespace fieldwalk {

/// Poses the chest, neck, head and arms over a pelvis that is already placed.
void poseUpperBody(const Body& body, const GaitSettings& settings, const GaitPlan& plan, float phase,
                   bool watchesReach, Pose& pose);

}  // namespace fieldwalk
