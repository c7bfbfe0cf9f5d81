// Fits a stride's weights by Gauss-Newton least squares, with bounds.
#include <algorithm>
#include <bitset>
#include <span>
#include <vector>

#include <Eigen/Cholesky>

#include "gait/stride.hpp"

namespace fieldwalk {
namespace {

using glm::dvec3;

constexpr int kSamples = 80, kIterations = 8;
constexpr double kStepShare = 0.75;  ///< whole steps can rock between two answers, and a slider would flicker
constexpr int kReachSamples = 200;
constexpr double kBobHeight = 0.022, kBobPeak = 0.28;      ///< leg lengths each way, and a phase
constexpr double kLeastGap = 0.006, kLeastEndGap = 0.012;  ///< leg lengths, in mid swing and at its ends

// What a unit of each costs, against a radian of error in a joint at one sample.
constexpr double kThighCost = 1.4, kAnkleCost = 1, kRippleCost = 4;
constexpr double kBobCost = 40, kOvertoneCost = 150, kSurgeCost = 40;

/// One moment of the stride, with all that the weights do not change.
struct FitSample {
    double phase;
    Terms terms;
    dvec3 hipAtRest;  ///< with every channel at zero
    LegAngles wanted;
    std::vector<int> felt;  ///< in order, the weights that move it or a sample beside it
};

FitSample fitSampleAt(const StrideGeometry& geometry, double phase) {
    LegAngles wanted = wantedLeg(geometry.plan(), float(phase));
    wanted.knee = float(geometry.easedFlexion(geometry.span(wanted.knee)));
    return {phase, geometry.termsAt(phase), geometry.hips(phase, {}) + geometry.hipOffset(phase), wanted};
}

std::vector<FitSample> fitSamplesOf(const StrideGeometry& geometry) {
    std::vector<FitSample> samples;
    samples.reserve(kSamples);
    for (int i = 0; i < kSamples; i++) samples.push_back(fitSampleAt(geometry, double(i) / kSamples));
    for (int i = 0; i < kSamples; i++) {
        std::bitset<kWeightCount> felt;
        for (const int near : {i + kSamples - 1, i, i + 1})
            for (const Term& term : samples[near % kSamples].terms) felt.set(term.weight);
        samples[i].felt.reserve(felt.count());
        for (int weight = 0; weight < kWeightCount; weight++)
            if (felt[weight]) samples[i].felt.push_back(weight);
    }
    return samples;
}

/// The errors of thigh, knee and ankle, each times its cost.
dvec3 errorsOf(const StrideGeometry& geometry, const FitSample& sample, const PathChannels& channels) {
    const dvec3 moved = dvec3(0, channels[kRise], channels[kSurge]) * double(geometry.legLength());
    const dvec3 leg = geometry.ankle(sample.phase, channels) - sample.hipAtRest - moved;
    const double knee = geometry.easedFlexion(glm::length(leg)) - sample.wanted.knee;
    const double line = std::atan2(leg.z, -leg.y) - sample.wanted.line;
    const double ankle = channels[kPitch] - sample.wanted.pitch - (line - knee / 2);
    return {kThighCost * (line + knee / 2), knee, kAnkleCost * ankle};
}

/// A sample's errors, and how each weight changes them.
struct Linearised {
    dvec3 errors{0};
    std::array<dvec3, kWeightCount> rates{};
};

Linearised linearise(const StrideGeometry& geometry, const FitSample& sample, const Weights& weights) {
    constexpr double kNudge = 1e-6;
    const PathChannels channels = channelsOf(sample.terms, weights);
    Linearised result{errorsOf(geometry, sample, channels)};
    std::array<dvec3, kChannelCount> byChannel{};
    for (int channel = 0; channel < kChannelCount; channel++) {
        PathChannels nudged = channels;
        nudged[channel] += kNudge;
        byChannel[channel] = (errorsOf(geometry, sample, nudged) - result.errors) / kNudge;
    }
    for (const Term& term : sample.terms) result.rates[term.weight] = byChannel[term.channel] * term.factor;
    return result;
}

/// `matrix * step = slope`; only the lower triangle is kept.
struct NormalEquations {
    using Matrix = Eigen::Matrix<double, kWeightCount, kWeightCount>;
    using Vector = Eigen::Matrix<double, kWeightCount, 1>;
    Matrix matrix = Matrix::Zero();
    Weights slope{};

    /// An error that ripples from sample to sample shows as a jerk, so it costs more than a steady one.
    void addSample(const Linearised& before, const Linearised& at, const Linearised& after,
                   std::span<const int> felt) {
        const auto sharpened = [](dvec3 a, dvec3 b, dvec3 c) { return b + kRippleCost * (2.0 * b - a - c); };
        const dvec3 errors = sharpened(before.errors, at.errors, after.errors);
        std::array<dvec3, kWeightCount> rates;
        for (std::size_t i = 0; i < felt.size(); i++) {
            const int weight = felt[i];
            const dvec3 rate = rates[i] =
                sharpened(before.rates[weight], at.rates[weight], after.rates[weight]);
            slope[weight] -= glm::dot(rate, errors);
            for (std::size_t j = 0; j <= i; j++) matrix(weight, felt[j]) += glm::dot(rate, rates[j]);
        }
    }

    void pullToZero(int weight, double value, double cost) {
        matrix(weight, weight) += cost * cost;
        slope[weight] -= cost * cost * value;
    }

    Weights solve() const {
        constexpr double kDamping = 1e-3;
        const Matrix damped = matrix + kDamping * Matrix::Identity();
        Weights step{};
        Vector::Map(step.data()) = damped.llt().solve(Vector::Map(slope.data()));
        return step;
    }
};

struct Limits {
    Weights low, high;
};

/// The swinging foot stays up, the heel rises before toe off, and the toes stay up until foot flat.
Limits limitsOf(const StrideGeometry& geometry) {
    constexpr double kLeastPitch = 1e-3;
    constexpr double kTermReach = 0.07;  // how far from its own phase a pitch weight counts
    const GaitPlan& plan = geometry.plan();
    Limits limits{};
    limits.low.fill(-2);
    limits.high.fill(2);
    for (int i = 0; i < kLifting.count; i++) {
        const bool atEnd = i == 0 || i == kLifting.count - 1;
        // By the root, so that the foot still leaves the floor on the very shortest steps.
        limits.low[kLifting.first + i] = std::sqrt(plan.vigour) * (atEnd ? kLeastEndGap : kLeastGap);
    }
    for (int i = 0; i < kRolling.count; i++) {
        const double phase = geometry.rollingPhase(i);
        if (phase < plan.toeOff + kTermReach) limits.high[kRolling.first + i] = -kLeastPitch * plan.vigour;
        if (phase > 1 - kTermReach) limits.low[kRolling.first + i] = kLeastPitch * plan.vigour;
    }
    return limits;
}

void keepWithin(const Limits& limits, Weights& weights) {
    for (int i = 0; i < kWeightCount; i++) weights[i] = std::clamp(weights[i], limits.low[i], limits.high[i]);
}

/// A running foot swings so far from its plain path that the fit must start near it.
void guessSwing(const StrideGeometry& geometry, Weights& weights) {
    static_assert(kCarrying.count == kLifting.count);
    const GaitPlan& plan = geometry.plan();
    weights[kLevel.first] = 1 - 0.08 * plan.size * plan.size;
    weights[kFootprint.first] = 0.3 * plan.size;
    const Weights plain = weights;
    for (int i = 0; i < kLifting.count; i++) {
        const double phase = glm::mix(double(plan.toeOff), 1.0, (i + 1.5) / (kLifting.count + 2));
        const LegAngles wanted = wantedLeg(plan, float(phase));
        const dvec3 leg =
            geometry.span(wanted.knee) * dvec3(0, -std::cos(wanted.line), std::sin(wanted.line));
        const dvec3 missing = (leg - geometry.hipToAnkle(phase, plain)) / double(geometry.legLength());
        weights[kLifting.first + i] = missing.y;
        weights[kCarrying.first + i] = missing.z;
    }
}

Weights firstGuess(const StrideGeometry& geometry) {
    const GaitPlan& plan = geometry.plan();
    Weights weights{};
    weights[kLevel.first] = 0.97;
    weights[kFootprint.first] = 0.28 * plan.length / geometry.legLength();
    for (int i = 0; i < kRolling.count; i++)
        weights[kRolling.first + i] = wantedLeg(plan, float(wrapPhase(geometry.rollingPhase(i)))).pitch;
    if (plan.running) guessSwing(geometry, weights);
    return weights;
}

/// The best step that stays within the limits. Weights that cross one are tied to it by a stiff spring, and
/// let go when they pull back inside, until that settles.
Weights limitedStep(const NormalEquations& equations, const Limits& limits, const Weights& weights) {
    constexpr double kStiff = 1e5;
    constexpr int kMostRounds = 12;
    Weights step{}, lastSides{};
    for (int round = 0; round < kMostRounds; round++) {
        NormalEquations tied = equations;
        Weights sides{};
        for (int i = 0; i < kWeightCount; i++) {
            const double moved = weights[i] + step[i];
            sides[i] = int(moved >= limits.high[i]) - int(moved <= limits.low[i]);
            if (sides[i] != 0)
                tied.pullToZero(i, weights[i] - (sides[i] > 0 ? limits.high : limits.low)[i], kStiff);
        }
        if (round > 0 && sides == lastSides) break;
        step = tied.solve();
        lastSides = sides;
    }
    return step;
}

void improve(const StrideGeometry& geometry, const std::vector<FitSample>& samples, const Limits& limits,
             Weights& weights) {
    NormalEquations equations;
    std::vector<Linearised> rows;
    rows.reserve(kSamples);
    for (const FitSample& sample : samples) rows.push_back(linearise(geometry, sample, weights));
    for (int i = 0; i < kSamples; i++)
        equations.addSample(rows[(i + kSamples - 1) % kSamples], rows[i], rows[(i + 1) % kSamples],
                            samples[i].felt);
    // The hips are drawn toward one plain rise and fall a step, highest in mid stance.
    const double bob = kBobHeight * geometry.plan().size * geometry.plan().size;
    const double bobAngle = 4 * std::numbers::pi * kBobPeak;
    equations.pullToZero(kBob.first, weights[kBob.first] - bob * std::cos(bobAngle), kBobCost);
    equations.pullToZero(kBob.first + 1, weights[kBob.first + 1] - bob * std::sin(bobAngle), kBobCost);
    for (int i = kBob.first + 2; i < kBob.end(); i++) equations.pullToZero(i, weights[i], kOvertoneCost);
    for (int i = kSurging.first; i < kSurging.end(); i++) equations.pullToZero(i, weights[i], kSurgeCost);
    const Weights step = limitedStep(equations, limits, weights);
    for (int i = 0; i < kWeightCount; i++) weights[i] += kStepShare * step[i];
    keepWithin(limits, weights);
}

/// Scales the bob. The hips sink to make room, so that they are nowhere higher than before.
void applyBounce(double bounce, Weights& weights) {
    weights[kLevel.first] -= std::abs(bounce - 1) * std::hypot(weights[kBob.first], weights[kBob.first + 1]);
    for (int i = kBob.first; i < kBob.end(); i++) weights[i] *= bounce;
}

/// Lowers the hips until the leg reaches its foot all through the stride, with flexion in hand.
void bringWithinReach(const StrideGeometry& geometry, Weights& weights) {
    const double longest = geometry.span(kLeastKnee);
    double excess = 0;
    for (int i = 0; i < kReachSamples; i++) {
        const dvec3 leg = geometry.hipToAnkle(double(i) / kReachSamples, weights);
        const double tallest = std::sqrt(std::max(0.0, longest * longest - leg.x * leg.x - leg.z * leg.z));
        excess = std::max(excess, -leg.y - tallest);
    }
    weights[kLevel.first] -= excess / geometry.legLength();
}

}  // namespace

Weights fitStride(const StrideGeometry& geometry) {
    const std::vector<FitSample> samples = fitSamplesOf(geometry);
    const Limits limits = limitsOf(geometry);
    Weights weights = firstGuess(geometry);
    keepWithin(limits, weights);
    for (int i = 0; i < kIterations; i++) improve(geometry, samples, limits, weights);
    if (!geometry.plan().running) applyBounce(geometry.plan().bounce, weights);
    bringWithinReach(geometry, weights);
    return weights;
}

}  // namespace fieldwalk
