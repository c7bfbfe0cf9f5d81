#pragma once

#include "chain/moment.hpp"

namespace fieldwalk::chain {

/// Where a simulation starts: the chain trails behind the figure, untangled, as if it had just walked here.
/// Between the hands, a chain too short to reach the knees hangs in front; a longer one would trip the legs.
Points layOut(const Shape& shape, const Moment& moment);

}  // namespace fieldwalk::chain
