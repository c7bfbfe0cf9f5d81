#pragma once

#include <array>
#include <span>

#include "strands/chain/shape.hpp"
#include "strands/moment.hpp"

namespace fieldwalk::strands {

using Curve = std::array<dvec3, 64>;

/// Half an ellipse from pin to pin.
Curve arch(const Pins& pins, const dvec3& bulge);

/// Puts the chain's points along `curve`, with its ends moved to the pins and its bulge scaled to fit.
void stretchBetween(const Pins& pins, const ChainShape& shape, const Curve& curve, std::span<dvec3> points);

/// Where a simulation starts: the chain trails behind the figure, untangled, as if it had just walked here.
/// Between the hands, a chain too short to reach the feet hangs in front; a longer one would trip the legs.
Points layOut(const ChainShape& shape, const Moment& moment);

}  // namespace fieldwalk::strands
