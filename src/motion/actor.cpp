#include "fieldwalk/motion/actor.hpp"

#include "fieldwalk/motion/move_set.hpp"

namespace fieldwalk {

Actor::Actor(ActorSettings settings)
    : settings_(std::move(settings)),
      body_(makeBody(settings_.figure)),
      move_(makeMove(playingMove(settings_), settings_, body_)) {}

void Actor::stateAt(double phase, ActorState& state) const {
    state.pose = pose(phase);
    state.joints = forwardKinematics(body_.skeleton, state.pose);
    hangFigure(body_, settings_.blend, state.joints, state.field.cones, settings_.faults);
}

}  // namespace fieldwalk
