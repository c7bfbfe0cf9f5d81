// All of a figure's strands running through time. Baking and live play both step this.
#pragma once

#include "strands/chain/settler.hpp"
#include "strands/chain/threader.hpp"
#include "strands/rigging.hpp"
#include "strands/solver/dynamics.hpp"

namespace fieldwalk::strands {

/// Where a step has left the strands.
struct Snapshot {
    Turns turns;
    Points points;  ///< of the chain, if there is one
    dvec3 firstX{kLeft};
};

/// The strands move in order: the parts, each after the one that carries it, and then the chain. Each is an
/// obstacle to those after it, and feels nothing of them. The rigging must outlive it.
class Simulation {
public:
    /// The strands start at rest. The floor moves toward -Z at `floorSpeed`. A free chain starts along
    /// `trail`, or else behind the figure.
    Simulation(const Rigging& rigging, const Pose& pose, double floorSpeed,
               const std::optional<dvec3>& trail = {});

    /// Runs for about a hundredth of a second or less, in which the figure gets to `pose`.
    void advance(const Pose& pose, double seconds, const Guide& guide = {});
    /// The same for a moment that is already taken. It leaves the snapshot's `firstX` alone.
    void advance(const Moment& moment, double seconds, const Guide& guide = {});
    const Snapshot& snapshot() const { return snapshot_; }

private:
    void step(double seconds, const Guide& guide);

    const Rigging& rigging_;
    ActorState state_;
    Moment moment_, next_;
    std::vector<Dynamics> parts_;
    std::optional<Dynamics> chain_;
    RollFollower roll_;
    Snapshot snapshot_;
};

/// Settles a snapshot's chain and threads its links. The rigging must outlive it.
class KeyMaker {
public:
    explicit KeyMaker(const Rigging& rigging)
        : rigging_(rigging), settler_(rigging.shape()), threader_(rigging.shape()) {}

    Key make(Snapshot snapshot, const Pose& pose);

    /// The two halves of that. The first returns what `Settler` does.
    double settle(Snapshot& snapshot, Moment& moment);
    Key thread(Snapshot snapshot);

private:
    const Rigging& rigging_;
    ActorState state_;
    Moment moment_;
    Settler settler_;
    Threader threader_;
};

}  // namespace fieldwalk::strands
