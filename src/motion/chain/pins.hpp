// Where the figure holds the chain.
#pragma once

#include "chain/shape.hpp"

namespace fieldwalk::chain {

struct Pins {
    dvec3 start{0};
    dvec3 end{0};  ///< the same as `start` where the end is free
};

/// Just under the skin of what holds the chain, or of the glove, belt or boot on it, so that the first link
/// is half sunk in it whatever its size. Where the hands part further than the chain reaches, its end leaves
/// the left hand.
Pins pinsOn(const ActorState& state, const Body& body, ChainPin pin, const Shape& shape);

}  // namespace fieldwalk::chain
