// Where the figure holds the chain.
#pragma once

#include "strands/chain/shape.hpp"

namespace fieldwalk::strands {

/// A way out from inside a part of the body, in the space of a joint.
struct Hold {
    Joint joint;
    vec3 inside, outward;
    float cover = 0;  ///< the thickness of what is worn over the skin there
};

class Holder {
public:
    Holder(const Character& character, ChainPin pin, const ChainShape& shape);

    /// Just under the skin of what holds the chain, or of the glove, belt or boot on it, so that the first
    /// link is half sunk in it whatever its size. Where the hands part further than the chain reaches, its
    /// end leaves the left hand.
    Pins pinsOn(const ActorState& state) const;

private:
    dvec3 pinAt(const Hold& hold, const ActorState& state) const;

    ChainShape shape_;
    Hold first_;
    std::optional<Hold> second_;
};

}  // namespace fieldwalk::strands
