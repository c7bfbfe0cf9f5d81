#pragma once

#include <memory>

#include "fieldwalk/motion/gait_settings.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

class Stride;

/// When the left foot's events fall, as phases. The right foot's come half a stride later.
struct GaitEvents {
    float heelStrike, footFlat;
    float loading;  ///< the knee's first flexion peaks
    float heelRise, toeOff;
    float swing;  ///< its second flexion peaks
};

/// A walk in place, over a floor that moves toward -Z by one stride length a cycle.
class Gait {
public:
    /// `noodleKnees` drives the knees from one unclamped sine, for the lesson.
    Gait(const Body& body, const GaitSettings& settings, bool noodleKnees = false);

    /// Phase 0 is left heel strike.
    Pose pose(double phase) const;
    float strideLength() const;
    float strideSeconds() const;
    /// The share of the stride that each foot is down for; the left's starts at phase 0.
    float stanceShare() const;
    GaitEvents events() const;

private:
    Body body_;
    GaitSettings settings_;
    std::shared_ptr<const Stride> stride_;
    bool noodleKnees_;
};

}  // namespace fieldwalk
