#include "chain/moment.hpp"

namespace fieldwalk::chain {

MomentSource::MomentSource(std::shared_ptr<const Actor> actor, const ChainSettings& settings)
    : actor_(std::move(actor)), pin_(settings.pin), shape_(settings) {
    for (const Cone& cone : actor_->character().cones) balls_.push_back(ballAround(*cone.placed.solid));
    for (const Part& part : actor_->character().parts) balls_.push_back(ballAround(*part.placed.solid));
}

void MomentSource::take(double phase, Moment& moment) {
    actor_->stateAt(phase, state_);
    take(state_, moment);
}

void MomentSource::take(const ActorState& state, Moment& moment) const {
    moment.pins = pinsOn(state, actor_->body(), pin_, shape_);
    moment.cones.clear();
    moment.solids.clear();
    const auto addSolid = [&](const PlacedSolid& placed, const Ball& ball) {
        SolidObstacle& solid = moment.solids.emplace_back(placed, ball);
        solid.pinDepths = {solid.depthOf(moment.pins.start),
                           shape_.pinnedTwice ? solid.depthOf(moment.pins.end) : 0};
    };
    // The field may hold the chain's own ball too, after the figure's cones.
    const std::size_t cones = actor_->character().cones.size();
    for (std::size_t i = 0; i < cones; i++) {
        const Cone& cone = state.field.cones[i];
        if (cone.isSculpted())
            addSolid(cone.placed, balls_[i]);
        else
            moment.cones.emplace_back(cone);
    }
    for (std::size_t i = 0; i < state.field.parts.size(); i++)
        addSolid(state.field.parts[i].placed, balls_[cones + i]);

    const Joints& joints = state.joints;
    moment.middle = joints.position[kPelvis];
    moment.behind = directionOr(glm::cross(kUp, joints.axes[kPelvis] * kLeft), -kForward);
    moment.kneeHeight = (joints.position[kKneeL].y + joints.position[kKneeR].y) / 2;
}

}  // namespace fieldwalk::chain
