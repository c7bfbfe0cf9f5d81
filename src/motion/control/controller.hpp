// Joins moves, steers the figure and plants its feet, one tick at a time. Sequences and live play both
// drive it; it knows nothing of what they will ask next.
#pragma once

#include <map>

#include "control/stepper.hpp"
#include "fieldwalk/motion/actor.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk::control {

/// A figure's moves as tracks, each made when it is first asked for. They last as long as this does.
class Repertoire {
public:
    Repertoire(ActorSettings settings, Physique physique);

    const Physique& physique() const { return physique_; }
    const Limb* chainArm() const { return settings_.chainArm; }
    /// `speed` is a gait's pace, or how fast any other move is played. Throws InputError for an unknown name.
    const Track& track(const std::string& name, float speed = 1);
    /// What `jump` becomes on the move, off either foot; nothing where the scene has a jump of its own.
    std::vector<const Track*> leaps();

private:
    ActorSettings settings_;
    Physique physique_;
    std::map<std::pair<std::string, int>, Track> tracks_;
    std::optional<Track> mirroredLeap_;
};

class Controller {
public:
    /// The figure starts at the origin, already in `first`.
    Controller(Repertoire& repertoire, const Track& first);
    Controller(const Controller&) = delete;
    Controller& operator=(const Controller&) = delete;

    /// The loop to play whenever nothing is being performed.
    void keepTo(const Track& loop) { base_ = &loop; }
    /// Plays a move once, as soon as the figure has slowed enough for it.
    void perform(const Track& track);
    /// Leaves what is being performed as soon as that can be done.
    void cutShort();
    /// Starts to brake for a track that is about to be asked for, or for null stops doing so.
    void slowFor(const Track* track) { slowingFor_ = track; }
    float secondsToSlowFor(const Track& track) const;
    /// Turns to the left by `angle` from now, at up to `rate` radians a second.
    void turn(float angle, float rate);
    float turnLeft() const { return momentum_.turnLeft; }

    /// Decides the next tick.
    const Tick& next();
    /// How many times the move has changed.
    int changes() const { return changes_; }
    /// By steering, and not by the move itself.
    float turnedInTick() const { return turnedInTick_; }

private:
    const Track& wanted() const { return asked_ ? *asked_ : *base_; }
    float fastestEntry(const Track& track) const;
    bool mayLeave() const;
    void chooseMove();
    bool leapIfMoving();
    /// The best phase of the first `share` of the track, and its misfit.
    std::pair<double, float> bestEntry(const Track& track, double share) const;
    void enter(const Track& track, double phase, bool performs);
    void moveRoot();
    void leanAndGive();
    vec3 wantedSpread() const;

    Repertoire& repertoire_;
    const Body& body_;
    Tick tick_;
    Momentum momentum_;
    Stepper stepper_;
    const Track *base_, *asked_ = nullptr, *slowingFor_ = nullptr;
    bool performing_, leaping_ = false, cutShort_ = false, started_ = false;
    int changes_ = 0;
    float turnedInTick_ = 0;
};

}  // namespace fieldwalk::control
