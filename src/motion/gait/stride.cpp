#include "gait/stride.hpp"

#include <algorithm>

#include "gait/run.hpp"

namespace fieldwalk {
namespace {

using glm::dvec2;
using glm::dvec3;

constexpr double kEasedStanding = glm::radians(20.0), kEasedRunning = glm::radians(12.0);
constexpr double kToeOut = glm::radians(6.0);
constexpr double kStraightLift = 0.009;  ///< of the swing: the foot leaves and meets the floor vertically
constexpr double kRounding = 0.22;       ///< of the sole's length; see `ankle`

/// A quadratic B-spline over `along` from 0 to 1, which starts and ends at rest on zero.
void addSpline(Terms& terms, PathChannel channel, Block block, double along) {
    if (along <= 0 || along >= 1) return;
    const double place = along * (block.count + 2), u = place - std::floor(place);
    const std::array factors{(1 - u) * (1 - u) / 2, 0.5 + u * (1 - u), u * u / 2};
    for (int i = 0; i < 3; i++)
        if (const int index = int(place) + i - 2; index >= 0 && index < block.count)
            terms.add(channel, block.first + index, factors[i]);
}

void addHarmonics(Terms& terms, PathChannel channel, Block block, double phase) {
    for (int i = 0; i < block.count; i += 2) {
        const double angle = 2 * std::numbers::pi * (i + 2) * phase;
        terms.add(channel, block.first + i, std::cos(angle));
        terms.add(channel, block.first + i + 1, std::sin(angle));
    }
}

double swingShare(const GaitPlan& plan, double phase) {
    return std::max(0.0, (phase - plan.toeOff) / (1 - plan.toeOff));
}

double carryShare(double swing) { return (swing - kStraightLift) / (1 - 2 * kStraightLift); }

/// How much of the way to its next print the foot has gone. A runner's is still moving fast just before it
/// lands, and stops in the last hundredth of a second.
double carriedShare(const GaitPlan& plan, double swing) {
    constexpr double kSteadyShare = 0.62, kRamp = 0.05;
    const double along = std::clamp(carryShare(swing), 0.0, 1.0), eased = glm::smoothstep(0.0, 1.0, along);
    if (!plan.running) return eased;
    const auto ramped = [](double x) { return x < kRamp ? x * x / (2 * kRamp) : x - kRamp / 2; };
    const double steady = along < 0.5 ? ramped(along) / (1 - kRamp) : 1 - ramped(1 - along) / (1 - kRamp);
    return glm::mix(eased, steady, kSteadyShare);
}

/// The ankle (forward, up) of a foot that has rolled from flat to `pitch` on one of its spheres.
dvec2 rolledOn(vec3 sphere, double radius, double pitch) {
    const double cosine = std::cos(pitch), sine = std::sin(pitch);
    return {sphere.z - radius * pitch - (sphere.z * cosine - sphere.y * sine),
            radius - (sphere.z * sine + sphere.y * cosine)};
}

}  // namespace

PathChannels channelsOf(const Terms& terms, const Weights& weights) {
    PathChannels channels{};
    for (const Term& term : terms) channels[term.channel] += term.factor * weights[term.weight];
    return channels;
}

StrideGeometry::StrideGeometry(const Body& body, const GaitPlan& plan)
    : plan_(plan),
      foot_(body.foot),
      legLength_(body.legLength),
      thigh_(-body.skeleton.offset[kKneeL].y),
      shin_(-body.skeleton.offset[kAnkleL].y),
      hipWidth_(body.skeleton.offset[kHipL].x),
      easedBelow_(plan.running ? kEasedRunning
                               : glm::mix(kEasedStanding, kLeastKnee, std::min(1.0, double(plan.vigour)))),
      easedSpan_(span(easedBelow_)) {}

double StrideGeometry::easedFlexion(double span) const {
    const double thigh = thigh_, shin = shin_;
    if (span > easedSpan_)
        return easedBelow_ - (span - easedSpan_) * easedSpan_ / (thigh * shin * std::sin(easedBelow_));
    return std::acos(std::max(-1.0, (span * span - thigh * thigh - shin * shin) / (2 * thigh * shin)));
}

double StrideGeometry::span(double flexion) const {
    const double thigh = thigh_, shin = shin_;
    return std::sqrt(thigh * thigh + shin * shin + 2 * thigh * shin * std::cos(flexion));
}

Terms StrideGeometry::termsAt(double phase) const {
    Terms terms;
    terms.add(kRise, kLevel.first, 1);
    terms.add(kPlace, kFootprint.first, 1);
    if (!plan_.running) addHarmonics(terms, kRise, kBob, phase);
    addHarmonics(terms, kSurge, kSurging, phase);
    const double swing = swingShare(plan_, phase);
    addSpline(terms, kPlace, kCarrying, carryShare(swing));
    addSpline(terms, kGap, kLifting, swing);
    addSpline(terms, kPitch, kRolling,
              wrapPhase(phase - plan_.heelRise) / (1 + plan_.footFlat - plan_.heelRise));
    return terms;
}

double StrideGeometry::rollingPhase(int index) const {
    return plan_.heelRise + (index + 1.5) / (kRolling.count + 2) * (1 + plan_.footFlat - plan_.heelRise);
}

dvec3 StrideGeometry::hips(double phase, const PathChannels& channels) const {
    const double flown = plan_.running ? runningRise(plan_, phase) : 0;
    return {pelvisSway(plan_, float(phase)), channels[kRise] * legLength_ + flown,
            channels[kSurge] * legLength_};
}

dvec3 StrideGeometry::hipOffset(double phase) const {
    return pelvisSwing(plan_, float(phase)) * (kLeft * hipWidth_);
}

dvec3 StrideGeometry::ankle(double phase, const PathChannels& channels) const {
    const dvec2 onHeel = rolledOn(foot_.heel, foot_.heelRadius, channels[kPitch]);
    const dvec2 onToe = rolledOn(foot_.toe, foot_.toeRadius, channels[kPitch]);
    const double rolled = channels[kPitch] > 0 ? onHeel.x : onToe.x;

    // The lower of heel and toe sets the height. In the air the change from one to the other is rounded
    // off, or the knee would jerk as the foot passes through level.
    const double swing = swingShare(plan_, phase), apart = onHeel.y - onToe.y;
    const double rounding = kRounding * (foot_.toe.z - foot_.heel.z) * plan_.vigour * 4 * swing * (1 - swing);
    const double height = (onHeel.y + onToe.y + std::sqrt(apart * apart + rounding * rounding)) / 2;

    const double carried = plan_.length * (carriedShare(plan_, swing) - phase);
    return {plan_.halfTrack + rolled * std::sin(kToeOut), height + channels[kGap] * legLength_,
            rolled * std::cos(kToeOut) + carried + channels[kPlace] * legLength_};
}

dvec3 StrideGeometry::hipToAnkle(double phase, const Weights& weights) const {
    const PathChannels channels = channelsOf(termsAt(phase), weights);
    return ankle(phase, channels) - hips(phase, channels) - hipOffset(phase);
}

quat StrideGeometry::footRotation(double pitch) {
    return glm::angleAxis(float(kToeOut), kUp) * glm::angleAxis(float(-pitch), kLeft);
}

float Stride::deepestBend(float from, float to) const {
    constexpr int kSteps = 60;
    std::array<double, kSteps> spans{};
    const auto phaseOf = [&](auto step) { return glm::mix(from, to, float(step) / kSteps); };
    for (int step = 0; step < kSteps; step++) spans[step] = glm::length(hipToAnkle(phaseOf(step), weights_));
    return phaseOf(std::ranges::min_element(spans) - spans.begin());
}

}  // namespace fieldwalk
