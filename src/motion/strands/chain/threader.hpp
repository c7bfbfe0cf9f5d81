#pragma once

#include "strands/baking/keyframes.hpp"
#include "strands/chain/roll.hpp"

namespace fieldwalk::strands {

/// Turns rods into rigid links that bear on each other and on the floor without overlap.
///
/// Links do not pivot about one point: each slides round the inside of the other's end. Two links just
/// touch when the centres of their ends are 2 (r1 - r2) apart, each centre lies in the other link's plane,
/// and the planes are square. Those constraints are projected in turn, starting from the rods.
class Threader {
public:
    explicit Threader(const ChainShape& shape);

    Key thread(const Points& points, const dvec3& firstX);

private:
    struct Piece {
        dvec3 center, y, z;

        void nudge(const dvec3& move, const dvec3& turn);
    };

    double join(Piece& a, Piece& b) const;
    double restOnFloor(Piece& link) const;

    ChainShape shape_;
    double turnGive_;  ///< one over a link's moment of inertia, for a mass of 1
    double play_;      ///< how far neighbours can slide into each other
    std::vector<Axes> axes_;
    std::vector<Piece> pieces_;
};

}  // namespace fieldwalk::strands
