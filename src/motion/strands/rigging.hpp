#pragma once

#include "strands/chain/moment.hpp"
#include "strands/swing/pendulum.hpp"

namespace fieldwalk::strands {

/// What the solver works out once about a character and its chain. Immutable.
class Rigging {
public:
    Rigging(const ChainSettings& settings, Character character);

    const Character& character() const { return character_; }
    const Shape& shape() const { return shape_; }
    bool hasChain() const { return shape_.links > 0; }
    /// By swinger.
    std::span<const Pendulum> pendulums() const { return pendulums_; }
    /// Around a solid, in its own space.
    const Ball& ballOf(int solid) const { return balls_[solid]; }

    /// Fills the pose, the joints and the solids, none of them swung.
    void pose(const Pose& pose, ActorState& state) const;
    /// Swings the parts of a posed state, and takes what the chain then feels. Reuses the moment's storage.
    void take(const Turns& turns, ActorState& state, Moment& moment) const;

private:
    Character character_;
    Shape shape_;
    Holder holder_;
    std::vector<Ball> balls_;
    std::vector<Pendulum> pendulums_;
};

/// Metres a second toward -Z.
inline double floorSpeed(const Actor& actor) {
    return actor.strideLength() / std::max(actor.seconds(), 1e-9);
}

}  // namespace fieldwalk::strands
