// What a run aims for. Its feet are fitted to the floor as a walk's are; its hips fly.
#pragma once

#include "gait/plan.hpp"

namespace fieldwalk {

/// `walk` is the walk with the same settings, whose style and track the run keeps.
GaitPlan planRun(const Body& body, const GaitSettings& settings, const GaitPlan& walk);

LegAngles wantedRunningLeg(const GaitPlan& plan, float phase);

/// The height of the hips over that at foot strike, in metres: a dip in stance, then a free flight.
double runningRise(const GaitPlan& plan, double phase);

}  // namespace fieldwalk
