// A swinging part as the solver sees it: a rigid link on a sprung ball joint.
#pragma once

#include "fieldwalk/field/character.hpp"

namespace fieldwalk::strands {

/// By swinger, as `swingParts` takes them.
using Turns = std::vector<quat>;

/// No turn is near half a circle, so a straight line between two is the short way.
inline quat blendTurns(const quat& from, const quat& to, float share) {
    return glm::normalize(from * (1 - share) + to * share);
}

inline constexpr std::size_t kProbes = 28;
template <typename T>
using PerProbe = std::array<T, kProbes>;

/// Vectors are in its joint's axes, at rest. Pairs of numbers are for turns about its two `hinges`.
struct Pendulum {
    /// A solid that it is kept out of.
    struct Neighbour {
        int solid;
        int overlap = -1;  ///< into `overlaps`, where they touch at rest
    };

    vec3 arm;  ///< unit, from the pivot to its mass
    float length;
    std::array<vec3, 2> hinges;  ///< at right angles to the arm; a flat part flaps about the first
    vec2 stiffness;              ///< the square of its spring's rate, in radians a second
    vec2 damping;                ///< a second
    vec2 limit;                  ///< radians; only a contact turns it further
    float drag;                  ///< of the air, a second

    PerProbe<vec3> probes;  ///< points spread over its surface, from the pivot
    Ball ball;              ///< around those
    float skin;             ///< how far they stay from other things, to cover the gaps between them
    std::vector<Neighbour> neighbours;
    /// How deep each probe is at rest, where it may stay; without end for one that is buried.
    std::vector<PerProbe<float>> overlaps;
};

std::vector<Pendulum> makePendulums(const Character& character);

}  // namespace fieldwalk::strands
