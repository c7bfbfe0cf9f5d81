// What the chain feels of the figure at one moment.
#pragma once

#include "chain/pins.hpp"

namespace fieldwalk::chain {

/// A round cone, as the row of spheres from (start, radius) to (start + axis, radius + growth).
struct Obstacle {
    dvec3 start, axis;
    double radius, growth;
};

struct Moment {
    Pins pins;
    std::vector<Obstacle> obstacles;  ///< the same ones in the same order at every moment
    dvec3 middle{0};                  ///< the pelvis
    dvec3 behind{0, 0, -1};           ///< level, unit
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

private:
    std::shared_ptr<const Actor> actor_;
    ChainPin pin_;
    Shape shape_;
    ActorState state_;
};

}  // namespace fieldwalk::chain
