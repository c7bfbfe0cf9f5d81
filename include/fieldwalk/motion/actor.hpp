#pragma once

#include "fieldwalk/field/character.hpp"
#include "fieldwalk/motion/clip_motion.hpp"
#include "fieldwalk/motion/gait.hpp"
#include "fieldwalk/motion/move_settings.hpp"

namespace fieldwalk {

/// Everything that decides the figure's shape and motion.
struct ActorSettings {
    Proportions figure;
    Blend blend;
    std::vector<PartDesign> parts;
    GaitSettings gait;
    MotionSettings motion;
    MoveSettings moves;
    const KeyedMoveSettings* (*builtInKeys)(std::string_view name) = nullptr;  ///< without it, no gestures
    std::shared_ptr<const Clip> clip;  ///< the file that `motion.file` names
    const Limb* chainArm = nullptr;    ///< the one that drags a chain, if one does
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

/// A character and what moves it. Immutable, so threads may share one.
class Actor {
public:
    explicit Actor(ActorSettings settings);

    /// The same figure in other parts. It keeps this one's move, whose arms made room for the old parts.
    Actor wearing(std::vector<PartDesign> parts) const;
    /// False after `wearing`; an actor made from the same settings fits again.
    bool moveFits() const { return moveFits_; }
    /// The same character in a move that its settings do not name.
    Actor doing(std::shared_ptr<const Move> move) const;

    const ActorSettings& settings() const { return settings_; }
    const Character& character() const { return character_; }
    const Body& body() const { return character_.body; }
    const Move& move() const { return *move_; }
    /// For the controls that only one kind of move has; null while another plays.
    const Gait* gait() const { return dynamic_cast<const Gait*>(move_.get()); }
    const ClipMotion* clipMotion() const { return dynamic_cast<const ClipMotion*>(move_.get()); }

    bool loops() const { return move_->loops(); }
    double seconds() const { return move_->seconds(); }
    /// How far the floor moves toward -Z from phase 0 to 1.
    float strideLength() const { return move_->floorTravel(); }
    vec3 focus(double phase) const { return move_->focus(phase); }
    Pose pose(double phase) const { return move_->pose(phase); }

    /// Fills the pose, the joints and the solids, reusing their storage. The links are left alone.
    void stateAt(double phase, ActorState& state) const;

private:
    Actor(ActorSettings settings, const Body& body, std::shared_ptr<const Move> move);

    ActorSettings settings_;
    Character character_;
    std::shared_ptr<const Move> move_;
    bool moveFits_ = true;
};

}  // namespace fieldwalk
