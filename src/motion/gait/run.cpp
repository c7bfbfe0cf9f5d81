#include "gait/run.hpp"

#include <algorithm>

#include "gait/curve.hpp"

namespace fieldwalk {
namespace {

using glm::radians;

constexpr float kRunStride = 2.62f;   ///< leg lengths
constexpr float kRunFroude = 1.3f;    ///< speed^2 / (g * leg length)
constexpr float kRunToeOff = 0.345f;  ///< at the natural pace
constexpr float kLongestRunStance = 0.41f;
constexpr float kLandingKnee = 15;  ///< degrees; the flexion that is kept as the others are scaled

// They follow the runner in Hamner's example in OpenSim's models, with the thigh measured from vertical and
// the knee a little stiffer under load, as most laboratories find it.
constexpr StrideCurve kRunThigh{{29,    30.5,  31.5,  30,  24.5,  15.5,  5,    -7,  -17.5,
                                 -25.5, -29.5, -29.5, -26, -20.5, -13.5, -4.5, 6.5, 18.5,
                                 29,    36.5,  40.5,  41,  38,    33.5,  30}};
constexpr StrideCurve kRunKnee{{18, 27, 39, 48,   50,  47,  39.5, 29, 19.5, 14,   15,   23.5, 38,
                                55, 71, 85, 96.5, 103, 103, 96,   83, 66,   46.5, 28.5, 18}};
constexpr StrideCurve kRunAnkle{{6,     7,     13,    19,  23.5, 25, 23,  15.5, 3,   -10, -19, -23, -23,
                                 -21.5, -18.5, -14.5, -10, -5,   0,  4.5, 8,    9.5, 9,   7,   6}};

}  // namespace

GaitPlan planRun(const Body& body, const GaitSettings& settings, const GaitPlan& walk) {
    // Runners gain speed mostly by flying further. At speed 0 they run on the spot.
    const float pace = settings.speed, stride = std::sqrt(settings.stride);
    const float naturalSpeed = std::sqrt(kRunFroude * kGravity * body.legLength);
    GaitPlan plan = walk;
    plan.running = true;
    plan.seconds = kRunStride * body.legLength / naturalSpeed * stride / (0.74f + 0.26f * pace);
    plan.length = naturalSpeed * pace * plan.seconds;
    plan.toeOff = std::min(kRunToeOff - 0.115f * (pace * stride - 1), kLongestRunStance);
    plan.footFlat = 0.17f * plan.toeOff;
    plan.heelRise = 0.36f * plan.toeOff;
    plan.size = plan.length * plan.toeOff / (kRunStride * body.legLength * kRunToeOff);
    plan.vigour = 1;
    plan.effort = 0.55f + 0.45f * pace;

    Manner& manner = plan.manner;
    plan.lean = radians(settings.lean + manner.lean / 2 + 2 + 8 * pace);
    manner.sway *= 0.35f;
    manner.armSwing = glm::mix(1.0f, manner.armSwing, 0.3f) * 1.75f;
    manner.armsForward = -10 - 2 * pace;
    manner.elbows = 72 + manner.elbows / 4;
    manner.chestTurn = 2.3f;
    return plan;
}

LegAngles wantedRunningLeg(const GaitPlan& plan, float phase) {
    const float t = curveTime(phase, plan.toeOff, kRunToeOff);
    const float thigh = kRunThigh.at(t), knee = kRunKnee.at(t);
    const float swinging = glm::smoothstep(0.35f, 0.55f, t) * (1 - glm::smoothstep(0.85f, 1.0f, t));
    const float kneeScale = glm::mix(1.0f, std::min(0.35f + 0.65f * plan.effort, 1.2f), swinging);
    // A sprinter's knees come up in front, and so do those of someone who runs on the spot.
    const float lift = (plan.manner.kneeLift / 3 + 45 * std::max(plan.effort - 1, 0.0f) +
                        30 * std::max(0.6f - plan.size, 0.0f)) *
                       glm::smoothstep(0.5f, 0.8f, t) * (1 - glm::smoothstep(0.8f, 1.0f, t));
    const float flexion = kLandingKnee + (knee - kLandingKnee) * kneeScale + lift / 3;
    const float line = (thigh - knee / 2) * plan.size + lift * 0.8f;
    return {radians(line), radians(flexion), radians(line - flexion / 2 + kRunAnkle.at(t))};
}

double runningRise(const GaitPlan& plan, double phase) {
    const double stance = plan.toeOff * plan.seconds, flight = plan.seconds / 2.0 - stance;
    const double takeOffSpeed = kGravity * flight / 2, time = wrapPhase(2 * phase) * plan.seconds / 2;
    if (const double flown = time - stance; flown > 0) return flown * (takeOffSpeed - kGravity * flown / 2);
    // The second term deepens the dip, and leaves the speeds of landing and take-off alone.
    const double hump = time / stance * (1 - time / stance);
    return -stance * hump * (takeOffSpeed + 0.3 * plan.bounce * kGravity * stance * hump);
}

}  // namespace fieldwalk
