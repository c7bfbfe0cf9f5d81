#include "chain/moment.hpp"

namespace fieldwalk::chain {

MomentSource::MomentSource(std::shared_ptr<const Actor> actor, const ChainSettings& settings)
    : actor_(std::move(actor)), pin_(settings.pin), shape_(settings) {}

void MomentSource::take(double phase, Moment& moment) {
    actor_->stateAt(phase, state_);
    moment.pins = pinsOn(state_, actor_->body(), pin_, shape_);
    moment.obstacles.clear();
    for (const Cone& cone : state_.field.cones)
        moment.obstacles.push_back({cone.a, cone.b - cone.a, cone.ra, cone.rb - cone.ra});
    const Joints& joints = state_.joints;
    moment.middle = joints.position[kPelvis];
    moment.behind = directionOr(glm::cross(kUp, joints.axes[kPelvis] * kLeft), -kForward);
    moment.kneeHeight = (joints.position[kKneeL].y + joints.position[kKneeR].y) / 2;
}

}  // namespace fieldwalk::chain
