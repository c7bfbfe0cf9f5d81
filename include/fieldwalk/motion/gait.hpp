#pragma once

#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// The `gait.*` settings.
struct GaitSettings {
    float speed = 1;  ///< over the natural pace for these legs

    bool operator==(const GaitSettings&) const = default;
};

/// A walk in place, over a floor that moves toward -Z by one stride length a cycle.
class Gait {
public:
    /// `noodleKnees` drives the knees from one unclamped sine, for the lesson.
    Gait(const Body& body, const GaitSettings& settings, bool noodleKnees = false);

    /// Phase 0 is left heel strike.
    Pose pose(double phase) const;
    float strideLength() const { return strideLength_; }
    float strideSeconds() const { return strideSeconds_; }

private:
    Body body_;
    float strideLength_, strideSeconds_;
};

}  // namespace fieldwalk
