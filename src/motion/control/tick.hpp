// What the controller has decided for one tick. The pose at any time within it follows from this alone, so
// a sequence keeps its ticks and scrubs them, and a live figure keeps only the latest.
#pragma once

#include "control/glide.hpp"
#include "control/track.hpp"

namespace fieldwalk::control {

/// A pose in place, with the axes that its knees would bend about if its feet faced ahead.
struct Carriage {
    Pose pose;
    std::array<vec3, 2> kneeAxes{};
};

/// The move before coasts to rest while the new one fades in over it, so only one move is ever posed, and a
/// change can interrupt a change ("dead blending", after Daniel Holden).
class Handover {
public:
    /// `before` is `interval` seconds earlier than `from`, and `to` is where the new move starts.
    Handover(const Carriage& before, const Carriage& from, float interval, const Carriage& to, float seconds);

    float seconds() const { return seconds_; }
    void blend(float age, Carriage& carriage) const;

private:
    Carriage from_;
    PerJoint<vec3> spins_{};
    PerJoint<quat> middles_{};  ///< halfway there, which fixes the way round that each joint turns
    vec3 rootVelocity_;
    std::array<float, 2> elbowRates_{};
    std::array<vec3, 2> kneeAxisRates_{};
    float seconds_;
};

/// How one foot differs from the move's own.
struct FootCourse {
    // The move's prints, from the figure's place at the tick's start, are turned, stretched and then offset.
    // None of the three changes while the foot is down, so it stays as planted as the move's own.
    float turn = 0, stretch = 1;
    Glide offset;

    // From how the foot was held to how the move holds it.
    float age = 0, seconds = 0;
    vec2 tilt{0}, tiltRate{0};  ///< pitch and roll
    bool aloft = false;         ///< it is a step, whatever the move's foot does
    float gap = 0, gapRate = 0, arc = 0;

    bool isStepping() const { return aloft && age < seconds; }
    /// In the world, as a Glide's values.
    dvec3 print(const Placement& own, float t) const;
    /// Fills in all but the print.
    void lift(float t, stance::FootPlace& place) const;
};

struct Tick {
    const Track* track = nullptr;
    double phase = 0;
    float phaseRate = 0, phaseRateChange = 0;
    std::shared_ptr<const Handover> handover;
    float handoverAge = 0;
    Glide root;
    Glide lean;    ///< to the left, looking left, and ahead; radians
    Glide give;    ///< hips to the left, in metres; the legs' softness; and how far it is a gait, 0 to 1
    Glide spread;  ///< the left arm and the right, held out; radians
    std::array<FootCourse, 2> feet;

    double phaseAt(float t) const { return phase + t * (phaseRate + t * phaseRateChange / 2); }
    /// Also gives the move's own feet, from the figure's place at the tick's start.
    Carriage carriageAt(const Body& body, float t, stance::Feet& ownFeet) const;
    Placement placeAt(float t) const { return placementOf(root.at(t)); }
    vec3 focusAt(float t) const;
    /// From the figure's place.
    Pose poseInPlaceAt(const Body& body, float t) const;
    Pose poseAt(const Body& body, float t) const;
};

}  // namespace fieldwalk::control
