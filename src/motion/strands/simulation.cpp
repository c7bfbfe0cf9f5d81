#include "strands/simulation.hpp"

#include "strands/chain/layout.hpp"

namespace fieldwalk::strands {

Simulation::Simulation(const Rigging& rigging, const Pose& pose, double floorSpeed,
                       const std::optional<dvec3>& trail)
    : rigging_(rigging), roll_(rigging.shape()), snapshot_{Turns(rigging.pendulums().size(), kNoRotation)} {
    rigging.pose(pose, state_);
    rigging.take(state_, moment_);
    for (const Strand& part : rigging.pendulums())
        parts_.emplace_back(part, rigging.pinsOf(parts_.size(), moment_), floorSpeed);
    if (!rigging.hasChain()) return;
    if (trail && !rigging.shape().pinnedTwice) moment_.behind = *trail;
    snapshot_.points = layOut(rigging.shape(), moment_);
    chain_.emplace(rigging.shape(), moment_.pins, floorSpeed, snapshot_.points);
}

void Simulation::step(double seconds, const Guide& guide) {
    for (std::size_t i = 0; i < parts_.size(); i++) {
        parts_[i].advance(moment_.obstacles, next_.obstacles, rigging_.pinsOf(i, next_), seconds);
        snapshot_.turns[i] = parts_[i].turn();
        rigging_.swing(i, snapshot_.turns[i], next_);
    }
    if (chain_) {
        chain_->advance(moment_.obstacles, next_.obstacles, next_.pins, seconds, guide);
        snapshot_.points = chain_->points();
    }
    std::swap(moment_, next_);
}

void Simulation::advance(const Moment& moment, double seconds, const Guide& guide) {
    next_ = moment;
    step(seconds, guide);
}

void Simulation::advance(const Pose& pose, double seconds, const Guide& guide) {
    rigging_.pose(pose, state_);
    rigging_.take(state_, next_);
    step(seconds, guide);
    if (chain_) snapshot_.firstX = roll_.follow(snapshot_.points, seconds);
}

Key KeyMaker::make(Snapshot snapshot, const Pose& pose) {
    if (rigging_.hasChain()) {
        rigging_.pose(pose, state_);
        rigging_.take(state_, moment_);
        settle(snapshot, moment_);
    }
    return thread(std::move(snapshot));
}

double KeyMaker::settle(Snapshot& snapshot, Moment& moment) {
    rigging_.swing(snapshot.turns, moment);
    return settler_.settle(snapshot.points, moment);
}

Key KeyMaker::thread(Snapshot snapshot) {
    Key key = rigging_.hasChain() ? threader_.thread(snapshot.points, snapshot.firstX) : Key();
    key.turns = std::move(snapshot.turns);
    return key;
}

}  // namespace fieldwalk::strands
