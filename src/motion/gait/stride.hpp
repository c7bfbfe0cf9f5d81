// The paths of the pelvis and of one foot over a stride. They are sums of smooth terms, chosen so that
// whatever their weights, a foot that is down rolls without slipping and one that is up clears the floor.
// The weights are then fitted so that the leg between the two paths bends as a human's does.
#pragma once

#include "gait/plan.hpp"

namespace fieldwalk {

/// The left leg's moving parts at one phase; lengths are in leg lengths.
enum PathChannel {
    kRise,   ///< the height of the hips
    kSurge,  ///< the pelvis's lead on the steady walk
    kPlace,  ///< the foot's lead on its plain path from one footprint to the next
    kGap,    ///< between sole and floor
    kPitch,  ///< of the sole, toes up
    kChannelCount
};
using PathChannels = std::array<double, kChannelCount>;

/// One weight's part in one channel.
struct Term {
    PathChannel channel;
    int weight;
    double factor;
};

/// The terms that are not zero at one phase.
class Terms {
public:
    void add(PathChannel channel, int weight, double factor) { terms_[count_++] = {channel, weight, factor}; }
    const Term* begin() const { return terms_.data(); }
    const Term* end() const { return terms_.data() + count_; }

private:
    std::array<Term, 24> terms_{};
    int count_ = 0;
};

/// A leg solved any nearer to straight snaps.
inline constexpr double kLeastKnee = glm::radians(4.0);

/// A run of weights.
struct Block {
    int first, count;

    constexpr int end() const { return first + count; }
};

inline constexpr Block kLevel{0, 1}, kFootprint{1, 1};       ///< constants of kRise and kPlace
inline constexpr Block kBob{2, 6}, kSurging{kBob.end(), 2};  ///< cosine and sine of each harmonic of a step
inline constexpr Block kCarrying{kSurging.end(), 8},
    kLifting{kCarrying.end(), 8};                     ///< splines over the swing
inline constexpr Block kRolling{kLifting.end(), 16};  ///< a spline from heel rise to foot flat
inline constexpr int kWeightCount = kRolling.end();
using Weights = std::array<double, kWeightCount>;

PathChannels channelsOf(const Terms& terms, const Weights& weights);

/// Where a stride's channels put the left hip and foot. `phase` is from 0 to 1.
class StrideGeometry {
public:
    StrideGeometry(const Body& body, const GaitPlan& plan);

    const GaitPlan& plan() const { return plan_; }
    float legLength() const { return legLength_; }
    /// The knee's flexion with hip and ankle this far apart. Near full stretch, where the true angle has an
    /// endless slope, it carries on in a straight line instead, so that a fit can find its way back.
    double easedFlexion(double span) const;
    /// From hip to ankle, at a knee flexion.
    double span(double flexion) const;

    Terms termsAt(double phase) const;
    /// The phase at which the `index`th weight of kRolling counts most; past 1 it is in the next stride.
    double rollingPhase(int index) const;

    /// Midway between the hips.
    glm::dvec3 hips(double phase, const PathChannels& channels) const;
    /// From there to the left hip.
    glm::dvec3 hipOffset(double phase) const;
    glm::dvec3 ankle(double phase, const PathChannels& channels) const;
    glm::dvec3 hipToAnkle(double phase, const Weights& weights) const;
    static quat footRotation(double pitch);

private:
    GaitPlan plan_;
    Foot foot_;
    float legLength_, thigh_, shin_, hipWidth_;
    double easedBelow_, easedSpan_;  ///< the flexion and span at which `easedFlexion` goes straight
};

/// Weights with which the leg comes nearest to `wantedLeg`, and can always reach its foot.
Weights fitStride(const StrideGeometry& geometry);

class Stride : public StrideGeometry {
public:
    Stride(const Body& body, const GaitPlan& plan) : StrideGeometry(body, plan), weights_(fitStride(*this)) {}

    PathChannels at(double phase) const { return channelsOf(termsAt(phase), weights_); }
    /// The phase between two others at which the knee is most bent.
    float deepestBend(float from, float to) const;

private:
    Weights weights_;
};

}  // namespace fieldwalk
