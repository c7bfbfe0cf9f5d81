#pragma once

#include "strands/chain/pins.hpp"
#include "strands/moment.hpp"

namespace fieldwalk::strands {

/// By swinger, as `swingParts` takes them.
using Turns = std::vector<quat>;

/// A character's strands, and how they hang on it. Immutable.
class Rigging {
public:
    Rigging(const ChainSettings& settings, Character character);

    const Character& character() const { return character_; }
    const ChainShape& shape() const { return shape_; }
    bool hasChain() const { return shape_.links > 0; }
    /// By swinger.
    std::span<const Strand> pendulums() const { return pendulums_; }

    /// Fills the pose, the joints and the solids, none of them swung.
    void pose(const Pose& pose, ActorState& state) const;
    /// Takes what the strands feel of a posed state, before any has swung. Reuses the moment's storage.
    void take(const ActorState& state, Moment& moment) const;

    /// The one that carries it must have swung.
    Pins pinsOf(std::size_t swinger, const Moment& moment) const;
    /// Turns one part's obstacles about its pins.
    void swing(std::size_t swinger, const quat& turn, Moment& moment) const;
    void swing(const Turns& turns, Moment& moment) const;

private:
    /// A part that a swinger carries.
    struct Rider {
        int part, obstacle;
    };

    Character character_;
    ChainShape shape_;
    Holder holder_;
    std::vector<Ball> balls_;  ///< around each solid, in its own space
    std::vector<Strand> pendulums_;
    std::vector<std::vector<Rider>> riders_;
};

/// Metres a second toward -Z.
inline double floorSpeed(const Actor& actor) {
    return actor.strideLength() / std::max(actor.seconds(), 1e-9);
}

}  // namespace fieldwalk::strands
