// What the timeline plots and reads out, measured from the poses that are drawn.
#pragma once

#include <vector>

#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk::viewer {

/// Hip flexion, knee flexion and ankle dorsiflexion, in degrees.
vec3 legAngles(const Actor& actor, double phase, const Limb& leg);

/// A time that a foot is down, as phases.
struct Stance {
    double heelStrike, loading, toeOff;
};

/// One leg over a span of phase.
struct LegCurves {
    double from = 0, to = 1;
    std::vector<vec3> angles;     ///< evenly spaced, both ends included
    std::vector<Stance> stances;  ///< they may begin before the span and end after it
};

LegCurves legCurves(const Actor& actor, const Limb& leg, double from, double to);

/// How fast the feet that are down slide over a floor moving toward -Z at `floorSpeed`; metres a second.
float footSlip(const Actor& actor, double phase, float floorSpeed);
/// Metres a second over the floor.
float groundSpeed(const Actor& actor, double phase);
/// Steps a minute: the walk's own, or a clip's between the heel strikes in these curves.
float cadence(const Actor& actor, const std::array<LegCurves, 2>& legs);

}  // namespace fieldwalk::viewer
