#pragma once

#include "clip/arms.hpp"
#include "clip/staging.hpp"
#include "clip/taps.hpp"

namespace fieldwalk {

/// A take fitted to one body. Every correction is worked out beforehand and read along a smooth curve, so
/// none of them can jolt the figure.
class Fitting {
public:
    Fitting(const Clip& clip, const Body& body, const MotionSettings& settings);

    const Take& take() const { return *take_; }
    const Body& body() const { return body_; }
    /// The metres in one of the take's legs.
    float scale() const { return legs_.length(); }

    Pose pose(double phase) const;
    bool isDown(const Limb& leg, double phase) const;
    Waypoint waypoint(double phase) const;

private:
    template <typename Item>
    Taps tapsOn(const std::vector<Item>& items, double phase) const {
        return tapsNear(phase, int(items.size()), take_->settings.loop);
    }
    Foothold footholdAt(const Taps& taps) const;
    /// The most that an elbow or a hand near the floor rises or falls, in metres.
    float fallBetween(const Sample& from, const Sample& to) const;
    void planArms();

    Body body_;
    Legs legs_;
    std::shared_ptr<const Take> take_;
    std::vector<Waypoint> path_;
    // Both are empty for a verbatim take.
    std::vector<Foothold> footing_;
    std::vector<ArmFixes> armFixes_;
};

}  // namespace fieldwalk
