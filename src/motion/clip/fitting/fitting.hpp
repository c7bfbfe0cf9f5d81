#pragma once

#include "clip/fitting/arms.hpp"
#include "clip/fitting/on_demand.hpp"
#include "clip/take/staging.hpp"
#include "clip/take/taps.hpp"

namespace fieldwalk {

/// A take with what every body shares of its fitting. The clip keeps the last one.
struct StagedTake {
    Take take;
    std::vector<Waypoint> path;
    std::vector<Stretch> stretches;
};

/// A take fitted to one body. Corrections are worked out a stretch at a time, as they are asked for, and read
/// along a smooth curve, so none of them can jolt the figure.
class Fitting {
public:
    Fitting(const Clip& clip, const Body& body, const MotionSettings& settings);

    const Take& take() const { return staged_->take; }
    const Body& body() const { return body_; }
    /// The metres in one of the take's legs.
    float scale() const { return legs_.length(); }

    Pose pose(double phase) const;
    bool isDown(const Limb& leg, double phase) const;
    Waypoint waypoint(double phase) const;

private:
    static constexpr int kFramesPerFix = 2, kFixesPerBatch = 8;

    Taps tapsOn(int count, double phase) const { return tapsNear(phase, count, take().settings.loop); }
    int fixSteps() const { return take().stepCount() / kFramesPerFix; }
    int fixCount() const { return fixSteps() + int(!take().settings.loop); }

    const Foothold& footholdOf(int frame) const;
    Foothold footholdAt(const Taps& taps) const;
    /// The most that an elbow or a hand near the floor rises or falls, in metres.
    float fallBetween(const Sample& from, const Sample& to) const;
    ArmFixes planArms(int step) const;
    const ArmFixes& armFixesOf(int step) const;
    ArmFixes armFixesAt(double phase) const;

    Body body_;
    Legs legs_;
    std::shared_ptr<const StagedTake> staged_;
    OnDemand<std::vector<Foothold>> footing_;   ///< by stretch
    OnDemand<std::vector<ArmFixes>> armFixes_;  ///< by batch
};

}  // namespace fieldwalk
