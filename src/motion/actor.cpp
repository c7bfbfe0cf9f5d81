#include "fieldwalk/motion/actor.hpp"

#include "fieldwalk/motion/move_set.hpp"

namespace fieldwalk {

Actor::Actor(ActorSettings settings)
    : settings_(std::move(settings)),
      character_(
          makeCharacter(makeBody(settings_.figure), settings_.blend, settings_.parts, settings_.faults)),
      move_(makeMove(playingMove(settings_), settings_, Physique(character_))) {}

Actor::Actor(ActorSettings settings, const Body& body, std::shared_ptr<const Move> move)
    : settings_(std::move(settings)),
      character_(makeCharacter(body, settings_.blend, settings_.parts, settings_.faults)),
      move_(std::move(move)),
      moveFits_(false) {}

Actor Actor::wearing(std::vector<PartDesign> parts) const {
    ActorSettings settings = settings_;
    settings.parts = std::move(parts);
    return {std::move(settings), body(), move_};
}

Actor Actor::doing(std::shared_ptr<const Move> move) const {
    Actor other = *this;
    other.move_ = std::move(move);
    return other;
}

void Actor::stateAt(double phase, ActorState& state) const {
    state.pose = pose(phase);
    state.joints = forwardKinematics(body().skeleton, state.pose);
    poseCharacter(character_, state.joints, state.field);
}

}  // namespace fieldwalk
