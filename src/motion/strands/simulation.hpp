// The strands running through time. Baking and live play both step this.
#pragma once

#include "strands/chain/dynamics.hpp"
#include "strands/chain/seating.hpp"
#include "strands/chain/settler.hpp"
#include "strands/swing/swing.hpp"

namespace fieldwalk::strands {

/// Where a step has left the strands.
struct Snapshot {
    Turns turns;
    Points points;  ///< of the chain, if there is one
    dvec3 firstX{kLeft};
};

/// The swinging parts move first, and push the chain. The rigging must outlive it.
class Simulation {
public:
    /// The strands start at rest. The floor moves toward -Z at `floorSpeed`. A free chain starts along
    /// `trail`, or else behind the figure.
    Simulation(const Rigging& rigging, const Pose& pose, double floorSpeed,
               const std::optional<dvec3>& trail = {});

    /// Runs for about a hundredth of a second or less, in which the figure gets to `pose`.
    void advance(const Pose& pose, double seconds, const Guide& guide = {});
    const Snapshot& snapshot() const { return snapshot_; }

private:
    const Rigging& rigging_;
    ActorState state_;
    Swing swing_;
    Moment moment_, next_;
    std::optional<Dynamics> chain_;
    RollFollower roll_;
    Snapshot snapshot_;
};

/// Settles a snapshot's chain and seats its links. The rigging must outlive it.
class KeyMaker {
public:
    explicit KeyMaker(const Rigging& rigging)
        : rigging_(rigging), settler_(rigging.shape()), seating_(rigging.shape()) {}

    Key make(Snapshot snapshot, const Pose& pose);

private:
    const Rigging& rigging_;
    ActorState state_;
    Moment moment_;
    Settler settler_;
    Seating seating_;
};

}  // namespace fieldwalk::strands
