// Decides where and when the feet go. A foot that is down stays where it is; a swinging one is steered to
// where the move would put it, given where the figure is heading; and one that is left too far behind, or
// out of place after a stop, takes a step of its own.
#pragma once

#include "control/momentum.hpp"
#include "control/tick.hpp"

namespace fieldwalk::control {

/// A foot as it is shown, and how fast that is changing.
struct ShownFoot {
    dvec3 print{0};
    vec3 printRate{0};
    vec3 held{0}, heldRate{0};  ///< pitch, roll and gap
    bool down = true;
    float swingLeft = 0;  ///< seconds
};

class Stepper {
public:
    /// All three must outlive it.
    Stepper(const Body& body, Tick& tick, const Momentum& momentum)
        : body_(body), tick_(tick), momentum_(momentum) {}

    /// Stands the feet as the tick's move has them.
    void start();
    /// Carries the feet into a new tick, whose figure is `moved` on within its move.
    void advance(const Placement& moved);
    ShownFoot shown(int side) const;
    /// How badly the feet fit `track` at this phase.
    float misfit(const std::array<ShownFoot, 2>& feet, const Track& track, double phase) const;
    /// After the tick's move has changed under feet that were shown so.
    void takeOver(const std::array<ShownFoot, 2>& feet, float seconds);
    /// Plans the tick.
    void plan();

    bool isDown(int side) const { return states_[side].down; }
    /// The furthest that a foot is from its place in the move, in leg lengths.
    float strain() const { return strain_; }

private:
    struct State {
        bool down = true;
        float swingLeft = 0;
        dvec3 goal{0};  ///< of the course's offset
        vec3 aside{0};  ///< from the move's print, to land clear of the other leg
        bool hasGoal = false;
        float aimed = 0;  ///< seconds in which the offset is to get there
    };
    /// Where a foot will next come down.
    struct Landing {
        Placement own;  ///< in the move, from the figure's place now
        dvec3 print;    ///< in the world
    };

    float secondsTo(double phase) const { return float((phase - tick_.phase) / tick_.phaseRate); }
    Landing landingOf(const Footfall& footfall) const;
    Landing landingOfStep(int side, float seconds) const;
    /// What the foot's offset must become for it to land there.
    dvec3 offsetFor(int side, const Landing& landing) const;
    float stepSeconds(float length) const;
    float distanceBetween(const dvec3& print, const dvec3& other) const;
    void hold(int side, const ShownFoot& foot, float seconds);
    void beginStep(int side, const ShownFoot& foot);
    void rebase(int side, const ShownFoot& foot, float turn, float stretch);
    bool isLeftBehind(int side) const;
    void stepIfOutOfPlace();
    void steer(int side);
    void passOtherLeg(int side);

    const Body& body_;
    Tick& tick_;
    const Momentum& momentum_;
    stance::Feet own_;  ///< the move's own, at the tick's start
    std::array<State, 2> states_;
    float strain_ = 0;
};

}  // namespace fieldwalk::control
