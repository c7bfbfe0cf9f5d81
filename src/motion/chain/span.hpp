#pragma once

#include "chain/shape.hpp"

namespace fieldwalk::chain {

/// The shortest chain that joins the hands, round the front of the body, all through the walk.
double spanBetweenHands(const Actor& actor, const Shape& shape);

}  // namespace fieldwalk::chain
