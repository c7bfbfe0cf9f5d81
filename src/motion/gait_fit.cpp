// Fits a stride's weights by Gauss-Newton least squares, with bounds.
#include <algorithm>
#include <vector>

#include "gait_stride.hpp"

namespace fieldwalk {
namespace {

using glm::dvec3;

constexpr int kSamples = 80, kIterations = 8;
constexpr int kReachSamples = 200;
constexpr double kLeastKnee = glm::radians(2.5);
constexpr double kLeastGap = 0.008, kLeastEndGap = 0.016;  ///< leg lengths, in mid swing and at its ends

// What a unit of each costs, against a radian of error in a joint at one sample.
constexpr double kAnkleCost = 0.8;
constexpr double kBobCost = 3, kSurgeCost = 25, kDamping = 1e-3;

/// One moment of the stride, with all that the weights do not change.
struct Sample {
    double phase;
    Terms terms;
    dvec3 hipAtRest;  ///< with every channel at zero
    LegAngles wanted;
    double wantedSpan, flexionPerSpan;
};

Sample sampleAt(const StrideGeometry& geometry, double phase) {
    constexpr double kStep = glm::radians(1.0);
    const LegAngles wanted = wantedLeg(geometry.plan(), float(phase));
    const double span = geometry.span(wanted.knee);
    return {phase,
            geometry.termsAt(phase),
            geometry.hips(phase, {}) + geometry.hipOffset(phase),
            wanted,
            span,
            kStep / (geometry.span(wanted.knee + kStep) - span)};
}

dvec3 hipToAnkle(const StrideGeometry& geometry, const Sample& sample, const Channels& channels) {
    const dvec3 moved = dvec3(0, channels[kRise], channels[kSurge]) * double(geometry.legLength());
    return geometry.ankle(sample.phase, channels) - sample.hipAtRest - moved;
}

/// The errors of thigh, knee and ankle. The knee's is read from the leg's span, which unlike the angle
/// stays smooth at and past full stretch.
dvec3 errorsOf(const StrideGeometry& geometry, const Sample& sample, const Channels& channels) {
    const dvec3 leg = hipToAnkle(geometry, sample, channels);
    const double knee = (glm::length(leg) - sample.wantedSpan) * sample.flexionPerSpan;
    const double line = std::atan2(leg.z, -leg.y) - sample.wanted.line;
    const double ankle = channels[kPitch] - sample.wanted.pitch - (line - knee / 2);
    return {line + knee / 2, knee, kAnkleCost * ankle};
}

/// `matrix * step = slope`; only the lower triangle is kept.
struct NormalEquations {
    std::array<Weights, kWeightCount> matrix{};
    Weights slope{};

    void addSample(const StrideGeometry& geometry, const Sample& sample, const Weights& weights) {
        constexpr double kNudge = 1e-6;
        const Channels channels = channelsOf(sample.terms, weights);
        const dvec3 errors = errorsOf(geometry, sample, channels);
        std::array<dvec3, kChannelCount> rates{};
        for (int channel = 0; channel < kChannelCount; channel++) {
            Channels nudged = channels;
            nudged[channel] += kNudge;
            rates[channel] = (errorsOf(geometry, sample, nudged) - errors) / kNudge;
        }
        for (const Term& row : sample.terms) {
            const dvec3 rate = rates[row.channel] * row.factor;
            slope[row.weight] -= glm::dot(rate, errors);
            for (const Term& column : sample.terms)
                if (column.weight <= row.weight)
                    matrix[row.weight][column.weight] +=
                        glm::dot(rate, rates[column.channel]) * column.factor;
        }
    }

    void pullToZero(int weight, double value, double cost) {
        matrix[weight][weight] += cost * cost;
        slope[weight] -= cost * cost * value;
    }

    void hold(int weight) { matrix[weight][weight] = 1e18; }

    /// By Cholesky's method, in place.
    Weights solve() {
        Weights step = slope;
        for (int i = 0; i < kWeightCount; i++) {
            for (int j = 0; j <= i; j++) {
                double rest = matrix[i][j];
                for (int k = 0; k < j; k++) rest -= matrix[i][k] * matrix[j][k];
                matrix[i][j] = j < i ? rest / matrix[j][j] : std::sqrt(rest + kDamping);
            }
            for (int j = 0; j < i; j++) step[i] -= matrix[i][j] * step[j];
            step[i] /= matrix[i][i];
        }
        for (int i = kWeightCount - 1; i >= 0; i--) {
            for (int j = i + 1; j < kWeightCount; j++) step[i] -= matrix[j][i] * step[j];
            step[i] /= matrix[i][i];
        }
        return step;
    }
};

struct Limits {
    Weights low, high;
};

/// The swinging foot stays up, the heel rises before toe off, and the toes stay up until foot flat.
Limits limitsOf(const StrideGeometry& geometry) {
    constexpr double kLeastPitch = 1e-3;
    const GaitPlan& plan = geometry.plan();
    Limits limits{};
    limits.low.fill(-2);
    limits.high.fill(2);
    for (int i = 0; i < kLifting.count; i++) {
        const bool atEnd = i == 0 || i == kLifting.count - 1;
        limits.low[kLifting.first + i] = plan.vigour * (atEnd ? kLeastEndGap : kLeastGap);
    }
    for (int i = 0; i < kRolling.count; i++) {
        const double phase = geometry.rollingPhase(i);
        if (phase < plan.toeOff) limits.high[kRolling.first + i] = -kLeastPitch * plan.vigour;
        if (phase > 1) limits.low[kRolling.first + i] = kLeastPitch * plan.vigour;
    }
    return limits;
}

void keepWithin(const Limits& limits, Weights& weights) {
    for (int i = 0; i < kWeightCount; i++) weights[i] = std::clamp(weights[i], limits.low[i], limits.high[i]);
}

Weights firstGuess(const StrideGeometry& geometry) {
    const GaitPlan& plan = geometry.plan();
    Weights weights{};
    weights[kLevel.first] = 0.97;
    weights[kFootprint.first] = 0.28 * plan.length / geometry.legLength();
    for (int i = 0; i < kRolling.count; i++)
        weights[kRolling.first + i] = wantedLeg(plan, float(wrapPhase(geometry.rollingPhase(i)))).pitch;
    return weights;
}

void improve(const StrideGeometry& geometry, const std::vector<Sample>& samples, const Limits& limits,
             Weights& weights) {
    NormalEquations equations;
    for (const Sample& sample : samples) equations.addSample(geometry, sample, weights);
    for (int i = kBob.first; i < kBob.end(); i++) {
        const int harmonic = (i - kBob.first) / 2 + 1;
        equations.pullToZero(i, weights[i], kBobCost * harmonic * harmonic * harmonic);
    }
    for (int i = kSurging.first; i < kSurging.end(); i++) equations.pullToZero(i, weights[i], kSurgeCost);
    for (int i = 0; i < kWeightCount; i++)
        if (equations.slope[i] < 0 ? weights[i] <= limits.low[i] + 1e-9 : weights[i] >= limits.high[i] - 1e-9)
            equations.hold(i);
    const Weights step = equations.solve();
    for (int i = 0; i < kWeightCount; i++) weights[i] += step[i];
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
        const double phase = double(i) / kReachSamples;
        const Channels channels = channelsOf(geometry.termsAt(phase), weights);
        const dvec3 leg =
            geometry.ankle(phase, channels) - geometry.hips(phase, channels) - geometry.hipOffset(phase);
        const double tallest = std::sqrt(std::max(0.0, longest * longest - leg.x * leg.x - leg.z * leg.z));
        excess = std::max(excess, -leg.y - tallest);
    }
    weights[kLevel.first] -= excess / geometry.legLength();
}

}  // namespace

Weights fitStride(const StrideGeometry& geometry) {
    std::vector<Sample> samples;
    samples.reserve(kSamples);
    for (int i = 0; i < kSamples; i++) samples.push_back(sampleAt(geometry, double(i) / kSamples));
    const Limits limits = limitsOf(geometry);
    Weights weights = firstGuess(geometry);
    keepWithin(limits, weights);
    for (int i = 0; i < kIterations; i++) improve(geometry, samples, limits, weights);
    applyBounce(geometry.plan().bounce, weights);
    bringWithinReach(geometry, weights);
    return weights;
}

}  // namespace fieldwalk
