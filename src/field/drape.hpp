// How a skirt follows the legs. It needs no simulation: the pose alone decides it.
#pragma once

#include "fieldwalk/field/character.hpp"

namespace fieldwalk {

/// The swingers of a length of cloth: one that turns about the hips, and one on it that bends at the knees.
struct Hinges {
    int hips = -1, knees = -1;  ///< -1 where it is stiff
};

/// A cone of a skirt's cloth that hangs inside it from between the hips, and leans out to stay around that
/// leg.
struct Sweep {
    struct Load {
        Joint joint;
        Ball ball;        ///< in the joint's space
        float slack = 0;  ///< radians that it is allowed, so that nothing leans at rest
    };

    Hinges hinges;
    Joint hip = kHipL;
    float topRadius = 0, hemRadius = 0, length = 0;
    float slant = 0;  ///< from the hips to the furthest point of the skirt's own hem
    std::vector<Load> loads;
};

struct Drape {
    Hinges hinges;  ///< the skirt's own, which move where both legs go one way, as in a crouch
    std::array<Joint, 2> hemJoints{};  ///< by leg: the bone that the skirt points at
    float hemDrop = 0;                 ///< how far down that bone
    std::vector<Sweep> sweeps;
};

/// What a skirt and its sweeps turn about.
inline vec3 midHips(const Joints& joints) { return (joints.position[kHipL] + joints.position[kHipR]) / 2.0f; }

/// Finds the balls that a sweep must hold: what its leg is and wears below `hem`, a height at rest. The
/// parts after the first `wornCount` are cloth.
void findLoads(const Character& character, std::size_t wornCount, const Joints& rest, float hem,
               Sweep& sweep);

/// Turns the skirt and its sweeps among `parts`, which are still in their joints' spaces.
void followLegs(const Character& character, const Drape& drape, const Joints& joints, std::span<Part> parts);

}  // namespace fieldwalk
