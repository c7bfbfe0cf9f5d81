// Stand-ins for a chain whose simulation is not ready: quick, and plausible rather than exact.
#pragma once

#include "strands/baking/keyframes.hpp"
#include "strands/chain/pins.hpp"

namespace fieldwalk::strands {

/// Near enough that the end links are still in what holds them.
bool isAtPins(const Ends& ends, const ChainShape& shape, const Pins& pins);

/// Replaces the `links` of the `old` shape with new ones that follow much the same curve from the pins.
Ends refit(std::vector<Link>& links, const Ends& ends, const ChainShape& old, const ChainShape& shape,
           const Pins& pins);

}  // namespace fieldwalk::strands
