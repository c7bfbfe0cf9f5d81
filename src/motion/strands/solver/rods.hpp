// Keeps the rods at their lengths and the joints within their bend.
#pragma once

#include "strands/solver/strand.hpp"

namespace fieldwalk::strands {

/// All the lengths are solved at once, as one tridiagonal system, so that a long chain is as stiff as a
/// short one (Goldenthal et al., "Efficient Simulation of Inextensible Cloth", 2007).
class Rods {
public:
    explicit Rods(const Strand& strand);

    /// One Newton step toward the rods' lengths. Returns the worst error before it.
    double keepLengths(Points& points);
    /// Opens the joints that are bent too far. Returns the longest move that one needed.
    double limitBends(Points& points) const;

    /// Draws the points together by the tensions so far, so that friction and contacts feel the load.
    void pullAsBefore(Points& points);
    /// How far the rod moves a link's mass in a step; negative where it is pushed together.
    double tension(int rod) const { return tension_[rod]; }

    const dvec3& direction(int rod) const { return direction_[rod]; }

private:
    void pull(Points& points, const std::vector<double>& amounts) const;

    Strand strand_;
    std::vector<double> inverseMass_;
    Points direction_;
    std::vector<double> tension_, change_, upper_;
};

}  // namespace fieldwalk::strands
