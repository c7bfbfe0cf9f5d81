#pragma once

#include "strands/chain/shape.hpp"

namespace fieldwalk::strands {

/// The shortest chain that joins the hands, round the front of the body, all through the walk.
double spanBetweenHands(const Actor& actor, const ChainShape& shape);

}  // namespace fieldwalk::strands
