#include "strands/rigging.hpp"

namespace fieldwalk::strands {

Rigging::Rigging(const ChainSettings& settings, Character character)
    : character_(std::move(character)),
      shape_(settings),
      holder_(character_, settings.pin, shape_),
      pendulums_(makePendulums(character_)) {
    for (const Cone& cone : character_.cones) balls_.push_back(ballAround(*cone.placed.solid));
    for (const Part& part : character_.parts) balls_.push_back(ballAround(*part.placed.solid));
}

void Rigging::pose(const Pose& pose, ActorState& state) const {
    state.pose = pose;
    state.joints = forwardKinematics(character_.body.skeleton, pose);
    poseCharacter(character_, state.joints, state.field);
}

void Rigging::take(const Turns& turns, ActorState& state, Moment& moment) const {
    swingParts(character_, turns, state.field);
    moment.pins = holder_.pinsOn(state);
    moment.cones.clear();
    moment.solids.clear();
    for (int i = 0; i < state.field.solidCount(); i++) {
        if (state.field.isBare(i)) {
            moment.cones.emplace_back(state.field.cones[i]);
            continue;
        }
        SolidObstacle& solid = moment.solids.emplace_back(state.field.placed(i), balls_[i]);
        solid.pinDepths = {solid.depthOf(moment.pins.start),
                           shape_.pinnedTwice ? solid.depthOf(moment.pins.end) : 0};
    }
    const Joints& joints = state.joints;
    moment.middle = joints.position[kPelvis];
    moment.behind = directionOr(glm::cross(kUp, joints.axes[kPelvis] * kLeft), -kForward);
    moment.kneeHeight = (joints.position[kKneeL].y + joints.position[kKneeR].y) / 2;
}

}  // namespace fieldwalk::strands
