// What the solver moves: a row of points joined by rods, pinned at its start. The chain has a point where
// each link bears on the next, and one more for the ball's centre. A swinging part is one rod, on a spring
// and in a hull. Points are doubles because a step's fall is a few micrometres.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "fieldwalk/field/solid.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk::strands {

using glm::dvec3;
using Points = std::vector<dvec3>;

/// Where a strand is held.
struct Pins {
    dvec3 start{0};
    dvec3 end{0};  ///< the same as `start` where the end is free
    mat3 axes{1};  ///< of what holds the start; a spring and a hull are given in them
};

/// Rates, a second.
struct Damping {
    double air = 0;
    double joints = 0;   ///< of motion against the neighbours
    double swing = 0;    ///< of motion about the pin, off the floor
    double slack = 0;    ///< of points that overrun those ahead
    double weave = 0;    ///< of motion across the line of travel
    double whip = 0;     ///< of points that rise faster than the pin
    double contact = 0;  ///< of a hull's turning while it touches something, so that a push does not throw it
};

/// Holds the first rod as it was drawn. Pairs of numbers are for turns about the two `hinges`.
struct Spring {
    vec3 arm;                    ///< unit, along the rod at rest
    std::array<vec3, 2> hinges;  ///< at right angles to the arm; a flat part flaps about the first
    vec2 stiffness;              ///< the square of its rate, in radians a second
    vec2 damping;                ///< a second
    vec2 limit;                  ///< radians; only a contact turns it further
};

inline constexpr std::size_t kProbes = 28;
template <typename T>
using PerProbe = std::array<T, kProbes>;

/// The surface of something rigid that a sprung rod carries. It collides in place of the rod.
struct Hull {
    /// An obstacle that it is kept out of.
    struct Neighbour {
        int index;         ///< among the cones, or among the solids
        float berth;       ///< how far the probes stay from it, to cover the gaps between them
        int overlap = -1;  ///< into `overlaps`, where they touch at rest
        /// Which of a cone's two balls would fit between the probes, and are off the hull at rest.
        std::array<bool, 2> slipsIn{};
    };

    std::vector<PlacedSolid> pieces;  ///< what it is made of, from the pin
    PerProbe<vec3> probes;            ///< points spread over those
    Ball ball;                        ///< around those
    std::vector<Neighbour> cones, solids;
    /// How deep each probe is at rest, where it may stay; without end for one that is buried.
    std::vector<PerProbe<float>> overlaps;
};

struct Strand {
    int links = 1;
    double pitch = 0;  ///< the length of a link's rod
    bool pinnedTwice = false, hasBall = false;
    double ballRadius = 0;
    double ballRod = 0;            ///< from the last link's end to the ball's centre
    double ballMass = 1;           ///< in links
    double mostBend = 0;           ///< between neighbouring rods
    std::optional<Spring> spring;  ///< without one, the pin is a swivel

    double thickness = 0;        ///< radius of a rod's capsule, or of a hull's probes
    double lyingHeight = -1e30;  ///< of a rod on the floor; a hull meets the floor with its probes instead
    double liftOff = 0;          ///< how far above that a point is off the floor
    std::shared_ptr<const Hull> hull;

    Damping damping;
    double longestStep = 1;  ///< seconds
    double fastestPush = 0;  ///< m/s; what presses harder gets in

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

/// `v`, at right angles to `from`, after the least rotation that takes `from` to `to`.
inline dvec3 transported(const dvec3& v, const dvec3& from, const dvec3& to) {
    return v - (from + to) * (glm::dot(v, to) / std::max(1 + glm::dot(from, to), 1e-6));
}

inline constexpr dvec3 kDown{0, -1, 0};

}  // namespace fieldwalk::strands
