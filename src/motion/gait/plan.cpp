#include "gait/plan.hpp"

#include <algorithm>

#include "gait/curve.hpp"
#include "gait/run.hpp"

namespace fieldwalk {
namespace {

using glm::radians;

constexpr float kNaturalStride = 1.4f;    ///< leg lengths
constexpr float kNaturalFroude = 0.157f;  ///< speed^2 / (g * leg length), which similar gaits share
constexpr float kNaturalToeOff = 0.61f;
constexpr float kStandingKnee = 5;  ///< degrees; a leg solved any nearer to straight snaps

constexpr float kBracedKnee = 0.7f;  ///< degrees

constexpr float kPelvisTurn = radians(6.0f), kPelvisDrop = radians(3.0f), kPelvisDip = radians(1.0f);
constexpr float kSwayPerTrack = 0.3f;

// They follow the adult means in D. A. Winter, The Biomechanics and
// Motor Control of Human Gait, with the thigh measured from vertical and the knee kept short of straight.
constexpr StrideCurve kThigh{{21,  20.5, 19.5, 17,   13.5, 10, 6.5,  2.5,  -1,   -4, -6.5, -9,  -11,
                              -12, -11,  -7,   -0.5, 6.5,  13, 17.5, 20.5, 22.5, 23, 22.5, 21.5}};
constexpr StrideCurve kKnee{{7.5, 12.5, 18.5, 22,   22,   19.5, 16.5, 13,   10.5, 9,  8.5,  9.5, 12.5,
                             18,  27,   39.5, 52.5, 61.5, 64.5, 61.5, 53.5, 41.5, 27, 13.5, 6.5}};
constexpr StrideCurve kAnkle{{3.5, -0.5, -0.5, 3,     6.5, 8.5,  9.5,  10.5, 11.5, 12.5, 13.5, 14, 13,
                              8.5, 0.5,  -9.5, -15.5, -14, -8.5, -2.5, 2,    3.5,  3.5,  3.5,  4.5}};

Manner mannerOf(GaitStyle style) {
    switch (style) {
        case GaitStyle::Natural: break;
        case GaitStyle::Stroll:
            return {.pace = 0.7f,
                    .stride = 0.88f,
                    .sway = 1.5f,
                    .lean = -4,
                    .headBow = -4,
                    .armSwing = 0.85f,
                    .armsForward = -2,
                    .elbows = -8};
        case GaitStyle::March:
            return {.pace = 1.05f,
                    .stride = 0.95f,
                    .sway = 0.5f,
                    .ankles = 0.8f,
                    .kneeLift = 42,
                    .lean = -3,
                    .headBow = -5,
                    .armSwing = 2.3f,
                    .armsForward = 6,
                    .elbows = 8};
        case GaitStyle::Sneak:
            return {.pace = 0.55f,
                    .stride = 0.95f,
                    .ankles = 0.8f,
                    .width = 0.5f,
                    .crouch = 38,
                    .kneeLift = 20,
                    .lean = 20,
                    .headBow = -4,
                    .armSwing = 0.35f,
                    .armsForward = 16,
                    .elbows = 62};
        case GaitStyle::Trudge:
            return {.pace = 0.5f,
                    .stride = 0.72f,
                    .bounce = 1.5f,
                    .sway = 1.6f,
                    .ankles = 0.6f,
                    .width = 1,
                    .crouch = 10,
                    .kneeLift = -5,
                    .lean = 14,
                    .headBow = 20,
                    .armSwing = 0.5f,
                    .armsForward = 6,
                    .elbows = -12};
    }
    return {};
}

/// The narrowest track on which one leg passes the other, plus the room that a walker leaves.
float halfTrackOf(const Body& body, float width) {
    const Flesh& shape = body.shape;
    const float thickest =
        std::max({shape.calf.radius, shape.kneeRadius, body.foot.heelRadius, body.foot.toeRadius});
    return thickest + body.legLength * (0.006f + 0.02f * width * std::sqrt(width));
}

}  // namespace

GaitPlan planGait(const Body& body, const GaitSettings& settings, GaitKind kind) {
    GaitPlan plan{mannerOf(settings.style)};
    // Near the natural pace people share a change of speed equally between stride and cadence. Toward a
    // standstill the stride takes all of it, so the cadence stays finite.
    const float sizePerSpeed = 2 / (1 + settings.speed) * settings.stride * plan.manner.stride;
    const float naturalLength = kNaturalStride * body.legLength;
    const float naturalSpeed = std::sqrt(kNaturalFroude * kGravity * body.legLength) * plan.manner.pace;
    plan.size = sizePerSpeed * settings.speed;
    plan.length = naturalLength * plan.size;
    plan.seconds = naturalLength * sizePerSpeed / naturalSpeed;
    plan.vigour = 1.15f * plan.size / (plan.size + 0.15f);

    plan.footFlat = 0.11f;
    plan.heelRise = 0.3f;
    plan.toeOff = kNaturalToeOff + 0.065f * (1 - plan.size);
    plan.halfTrack = halfTrackOf(body, settings.stepWidth + plan.manner.width);
    plan.bounce = settings.bounce * plan.manner.bounce;
    plan.lean = radians(settings.lean + plan.manner.lean + 2.5f * plan.size * plan.size);
    return kind == GaitKind::Run ? planRun(body, settings, plan) : plan;
}

LegAngles wantedLeg(const GaitPlan& plan, float phase) {
    if (plan.running) return wantedRunningLeg(plan, phase);
    const Manner& manner = plan.manner;
    const float t = curveTime(phase, plan.toeOff, kNaturalToeOff);
    const float thigh = kThigh.at(t), knee = kKnee.at(t);

    // The loading flexion grows with the stride; the swing's must lift the foot however short the step.
    const float swinging = glm::smoothstep(0.42f, 0.62f, t) * (1 - glm::smoothstep(0.92f, 1.0f, t));
    const float kneeScale = glm::mix((plan.size + plan.vigour) / 2, plan.vigour, swinging);
    const float lift = manner.kneeLift * plan.vigour * glm::smoothstep(0.58f, 0.79f, t) *
                       (1 - glm::smoothstep(0.79f, 1.0f, t));
    // A long stride lands hard, and the knee meets it with more in hand.
    const float braced =
        kBracedKnee * plan.size * plan.size * plan.size * std::pow(std::max(0.0f, wave(t, 0.98f)), 4.0f);
    const float held = kStandingKnee + manner.crouch;

    const float flexion =
        held + (knee - kStandingKnee) * kneeScale * (1 - manner.crouch / 120) + lift + braced;
    // Leaning puts the weight forward, so the feet go forward under it.
    const float line = (thigh - knee / 2) * plan.size + lift / 2 + glm::degrees(plan.lean) / 6;
    const float ankle = (held - kStandingKnee) / 2 * (1 - swinging * plan.vigour / 2) + kStandingKnee / 2 +
                        (kAnkle.at(t) - kStandingKnee / 2) * plan.vigour * manner.ankles;
    return {radians(line), radians(flexion), radians(line - flexion / 2 + ankle) - plan.lean / 6};
}

quat pelvisSwing(const GaitPlan& plan, float phase) {
    // A runner's hip is furthest back as its foot leaves the floor.
    const float turn = -kPelvisTurn * plan.size * wave(phase, plan.running ? -0.1f : 0);
    const float drop = plan.running ? 1.5f * kPelvisDrop * wave(phase, 0.15f)
                                    : kPelvisDrop * wave(phase, 0.15f) + kPelvisDip * wave(phase, 0.13f, 3);
    return glm::angleAxis(turn, kUp) * glm::angleAxis(drop * std::min(plan.size, plan.vigour), kForward);
}

float pelvisSway(const GaitPlan& plan, float phase) {
    return kSwayPerTrack * plan.halfTrack * plan.manner.sway * plan.vigour *
           wave(phase, plan.running ? 0.18f : 0.3f);
}

}  // namespace fieldwalk
