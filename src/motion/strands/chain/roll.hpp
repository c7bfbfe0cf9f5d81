// How the links are turned about the chain's own axis. Each is a quarter turn from the last and the pin
// swivels, so the whole chain has one angle to choose, which the first link's x axis stands for.
#pragma once

#include "strands/chain/shape.hpp"

namespace fieldwalk::strands {

/// Each link's axes: `y` along its rod, and `x` carried down the chain from `firstX`.
struct Axes {
    dvec3 x, y;
};
void carryAxes(const ChainShape& shape, const Points& points, const dvec3& firstX, std::vector<Axes>& axes);

/// The next link's x axis, given its direction.
dvec3 nextX(const Axes& link, const dvec3& nextY);

/// `x` turned about the first link.
dvec3 rolled(const Points& points, const dvec3& x, double angle);
/// The angle about the first link from one x axis to another.
double rollBetween(const Points& points, const dvec3& from, const dvec3& to);

/// Follows a moving chain, turning its links as little as it can while those on the floor tip to 45 degrees.
class RollFollower {
public:
    explicit RollFollower(const ChainShape& shape) : shape_(shape) {}

    /// The first link's x axis, `seconds` after the last call.
    dvec3 follow(const Points& points, double seconds);

private:
    ChainShape shape_;
    std::vector<Axes> last_, now_;
};

}  // namespace fieldwalk::strands
