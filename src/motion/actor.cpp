#include "fieldwalk/motion/actor.hpp"

namespace fieldwalk {
namespace {

std::variant<Gait, ClipMotion> motionFor(const ActorSettings& settings, const Body& body) {
    if (settings.clip) return ClipMotion(settings.clip, body, settings.motion);
    return Gait(body, settings.gait, settings.noodleKnees);
}

}  // namespace

Actor::Actor(ActorSettings settings)
    : settings_(std::move(settings)),
      body_(makeBody(settings_.figure)),
      motion_(motionFor(settings_, body_)) {}

double Actor::seconds() const { return loops() ? gait()->strideSeconds() : clipMotion()->seconds(); }

float Actor::strideLength() const { return loops() ? gait()->strideLength() : clipMotion()->floorTravel(); }

vec3 Actor::focus(double phase) const { return loops() ? vec3(0) : clipMotion()->focus(phase); }

Pose Actor::pose(double phase) const {
    return std::visit([phase](const auto& motion) { return motion.pose(phase); }, motion_);
}

void Actor::stateAt(double phase, ActorState& state) const {
    state.pose = pose(phase);
    state.joints = forwardKinematics(body_.skeleton, state.pose);
    hangFigure(body_, settings_.blend, state.joints, state.field.cones, settings_.faults);
}

}  // namespace fieldwalk
