// What the chain feels of the figure at one moment.
#pragma once

#include "chain/obstacles.hpp"
#include "chain/pins.hpp"

namespace fieldwalk::chain {

struct Moment {
    Pins pins;
    // The same ones in the same order at every moment.
    std::vector<Obstacle> cones;
    std::vector<SolidObstacle> solids;
    dvec3 middle{0};         ///< the pelvis
    dvec3 behind{0, 0, -1};  ///< level, unit
    double kneeHeight = 0;
};

/// Metres a second toward -Z.
inline double floorSpeed(const Actor& actor) {
    return actor.strideLength() / std::max(actor.seconds(), 1e-9);
}

/// Poses the actor and takes its moments.
class MomentSource {
public:
    MomentSource(std::shared_ptr<const Actor> actor, const ChainSettings& settings);

    const Actor& actor() const { return *actor_; }
    /// Reuses the storage of `moment`.
    void take(double phase, Moment& moment);
    /// The same for the actor in any pose.
    void take(const ActorState& state, Moment& moment) const;

private:
    std::shared_ptr<const Actor> actor_;
    ChainPin pin_;
    Shape shape_;
    ActorState state_;
    std::vector<Ball> balls_;  ///< by solid: around it, in its own space
};

}  // namespace fieldwalk::chain
