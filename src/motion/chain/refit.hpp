// Stand-ins for a chain whose simulation is not ready: quick, and plausible rather than exact.
#pragma once

#include "chain/keyframes.hpp"

namespace fieldwalk::chain {

/// Replaces `links` with those of another shape that follow the same curve from `start`. A longer chain
/// carries on the way the old one ended, and along the floor once it gets there.
Ends relink(std::vector<Link>& links, double oldPitch, const Shape& shape, const dvec3& start);

/// Moves the chain's ends to the pins, leaving what lay on the floor on the floor.
void carryToPins(std::vector<Link>& links, Ends& ends, const Shape& shape, const Pins& pins);

}  // namespace fieldwalk::chain
