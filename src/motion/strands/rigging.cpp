#include "strands/rigging.hpp"

#include <algorithm>

#include "strands/pendulum.hpp"

namespace fieldwalk::strands {

Rigging::Rigging(const ChainSettings& settings, Character character)
    : character_(std::move(character)),
      shape_(settings),
      holder_(character_, settings.pin, shape_),
      pendulums_(makePendulums(character_)),
      riders_(pendulums_.size()) {
    for (const Cone& cone : character_.cones) balls_.push_back(ballAround(*cone.placed.solid));
    const auto sculpted = int(std::ranges::count_if(character_.cones, &Cone::isSculpted));
    for (int i = 0; i < std::ssize(character_.parts); i++) {
        const Part& part = character_.parts[i];
        balls_.push_back(ballAround(*part.placed.solid));
        if (character_.isLoose(part)) riders_[part.swinger].push_back({i, sculpted + i});
    }
}

void Rigging::pose(const Pose& pose, ActorState& state) const {
    state.pose = pose;
    state.joints = forwardKinematics(character_.body.skeleton, pose);
    poseCharacter(character_, state.joints, state.field);
}

void Rigging::take(const ActorState& state, Moment& moment) const {
    const Field& field = state.field;
    moment.obstacles.cones.clear();
    moment.obstacles.solids.clear();
    for (int i = 0; i < field.solidCount(); i++) {
        if (field.isBare(i))
            moment.obstacles.cones.emplace_back(field.cones[i]);
        else
            moment.obstacles.solids.emplace_back(field.placed(i), balls_[i]);
    }
    moment.joints.clear();
    for (const Swinger& swinger : std::span(character_.swingers).first(pendulums_.size()))
        moment.joints.push_back(field.cones[character_.parts[swinger.part].cone].placed.place);
    moment.frames = moment.joints;
    if (!hasChain()) return;
    const Joints& joints = state.joints;
    moment.pins = holder_.pinsOn(state);
    moment.middle = joints.position[kPelvis];
    moment.behind = directionOr(glm::cross(kUp, joints.axes[kPelvis] * kLeft), -kForward);
    moment.kneeHeight = (joints.position[kKneeL].y + joints.position[kKneeR].y) / 2;
}

Pins Rigging::pinsOf(std::size_t swinger, const Moment& moment) const {
    const int parent = character_.swingers[swinger].parent;
    const Transform& carrier = parent < 0 ? moment.joints[swinger] : moment.frames[parent];
    const dvec3 pivot = carrier(character_.swingers[swinger].pivot);
    return {pivot, pivot, carrier.axes};
}

void Rigging::swing(std::size_t swinger, const quat& turn, Moment& moment) const {
    const Pins pins = pinsOf(swinger, moment);
    const mat3 axes = pins.axes * glm::mat3_cast(turn);
    moment.frames[swinger] = {vec3(pins.start) - axes * character_.swingers[swinger].pivot, axes};
    for (const Rider& rider : riders_[swinger])
        moment.obstacles.solids[rider.obstacle].place =
            moment.frames[swinger] * character_.parts[rider.part].placed.place;
}

void Rigging::swing(const Turns& turns, Moment& moment) const {
    for (std::size_t i = 0; i < turns.size(); i++) swing(i, turns[i], moment);
}

}  // namespace fieldwalk::strands
