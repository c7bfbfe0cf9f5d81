#pragma once

#include "strands/chain/shape.hpp"
#include "strands/moment.hpp"
#include "strands/solver/contacts.hpp"
#include "strands/solver/rods.hpp"

namespace fieldwalk::strands {

/// Moves a chain that is nearly right, as a step of the dynamics or a blend of two runs leaves it, to the
/// nearest place where it is right. Where that cannot be, the lengths win over the contacts.
class Settler {
public:
    explicit Settler(const ChainShape& shape) : shape_(shape), rods_(shape), contacts_(shape) {}

    /// Returns the deepest overlap or worst error of length that is left.
    double settle(Points& points, const Moment& moment);

private:
    double liftOffFloor(Points& points) const;

    ChainShape shape_;
    Rods rods_;
    Contacts contacts_;
};

}  // namespace fieldwalk::strands
