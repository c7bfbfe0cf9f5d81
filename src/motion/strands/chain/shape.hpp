// The chain as the solver sees it: a row of points, one where each link bears on the next, joined by rods.
// The ball's centre is one more point. Points are doubles because a step's fall is a few micrometres.
#pragma once

#include <vector>

#include "fieldwalk/motion/chain.hpp"

namespace fieldwalk::strands {

using glm::dvec3;
using Points = std::vector<dvec3>;

struct Shape {
    explicit Shape(const ChainSettings& settings);

    int links;
    double le, r1, r2;
    double weight;
    bool pinnedTwice, hasBall;
    double pitch;        ///< of a taut chain
    double thickness;    ///< radius of the capsule that stands for a link in contacts
    double lyingHeight;  ///< of the axis of a chain that lies on the floor, its links at 45 degrees
    double mostBend;     ///< between neighbouring links, before they or their neighbours jam
    double ballRadius;
    double ballRod;   ///< from the last link's end to the ball's centre
    double ballMass;  ///< in links

    int rods() const { return links + int(hasBall); }
    int points() const { return rods() + 1; }
    double length() const { return links * pitch; }
    double rodLength(int rod) const { return rod < links ? pitch : ballRod; }
    /// How low a point can go.
    double floorHeight(int point) const { return point <= links ? lyingHeight : ballRadius; }
    /// In 1 / links; 0 at a pin.
    double inverseMass(int point) const {
        if (point == 0 || (pinnedTwice && point == links)) return 0;
        return point <= links ? 1 : 1 / ballMass;
    }
};

inline double lengthSquared(const dvec3& v) { return glm::dot(v, v); }

/// `v` at unit length, or `fallback` where it is too short to have a direction.
inline dvec3 unitOr(const dvec3& v, const dvec3& fallback) {
    const double squared = lengthSquared(v);
    return squared > 1e-20 ? v * (1 / std::sqrt(squared)) : fallback;
}

inline constexpr dvec3 kDown{0, -1, 0};

}  // namespace fieldwalk::strands
