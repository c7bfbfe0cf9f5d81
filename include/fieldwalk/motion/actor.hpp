#pragma once

#include <variant>

#include "fieldwalk/field/figure.hpp"
#include "fieldwalk/motion/clip_motion.hpp"
#include "fieldwalk/motion/gait.hpp"

namespace fieldwalk {

/// Everything that decides the figure's shape and motion.
struct ActorSettings {
    Proportions figure;
    Blend blend;
    GaitSettings gait;
    MotionSettings motion;
    std::shared_ptr<const Clip> clip;  ///< played instead of the walk, where there is one
    FigureFaults faults;
    bool noodleKnees = false;

    bool operator==(const ActorSettings&) const = default;
};

/// The figure at one moment.
struct ActorState {
    Pose pose;
    Joints joints;
    Field field;
};

/// A body and what moves it. Immutable, so threads may share one.
class Actor {
public:
    explicit Actor(ActorSettings settings);

    const ActorSettings& settings() const { return settings_; }
    const Body& body() const { return body_; }
    const Gait* gait() const { return std::get_if<Gait>(&motion_); }
    const ClipMotion* clipMotion() const { return std::get_if<ClipMotion>(&motion_); }

    /// The walk repeats; a clip does not.
    bool loops() const { return gait() != nullptr; }
    /// The stride's duration, or the clip's.
    double seconds() const;
    /// How far the floor moves toward -Z from phase 0 to 1; 0 for a clip, unless it was made in place.
    float strideLength() const;
    /// The point on the floor that the camera looks over.
    vec3 focus(double phase) const;

    Pose pose(double phase) const;
    /// Fills the pose, the joints and the cones, reusing their storage. The links are left alone.
    void stateAt(double phase, ActorState& state) const;

private:
    ActorSettings settings_;
    Body body_;
    std::variant<Gait, ClipMotion> motion_;
};

}  // namespace fieldwalk
