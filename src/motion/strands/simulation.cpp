#include "strands/simulation.hpp"

#include "strands/chain/layout.hpp"

namespace fieldwalk::strands {

Simulation::Simulation(const Rigging& rigging, const Pose& pose, double floorSpeed,
                       const std::optional<dvec3>& trail)
    : rigging_(rigging), swing_(rigging, floorSpeed), roll_(rigging.shape()), snapshot_{swing_.turns()} {
    if (!rigging.hasChain()) return;
    rigging.pose(pose, state_);
    rigging.take(snapshot_.turns, state_, moment_);
    if (trail && !rigging.shape().pinnedTwice) moment_.behind = *trail;
    snapshot_.points = layOut(rigging.shape(), moment_);
    chain_.emplace(rigging.shape(), snapshot_.points, floorSpeed);
}

void Simulation::advance(const Pose& pose, double seconds, const Guide& guide) {
    rigging_.pose(pose, state_);
    swing_.advance(state_.field, seconds);
    snapshot_.turns = swing_.turns();
    if (!chain_) return;
    rigging_.take(snapshot_.turns, state_, next_);
    chain_->advance(moment_, next_, seconds, guide);
    std::swap(moment_, next_);
    snapshot_.points = chain_->points();
    snapshot_.firstX = roll_.follow(snapshot_.points, seconds);
}

Key KeyMaker::make(Snapshot snapshot, const Pose& pose) {
    Key key;
    if (rigging_.hasChain()) {
        rigging_.pose(pose, state_);
        rigging_.take(snapshot.turns, state_, moment_);
        settler_.settle(snapshot.points, moment_);
        key = seating_.seat(snapshot.points, snapshot.firstX);
    }
    key.turns = std::move(snapshot.turns);
    return key;
}

}  // namespace fieldwalk::strands
