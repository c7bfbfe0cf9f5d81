// What a move must know of a character beyond its skeleton: where it is bulky, and what it holds.
#pragma once

#include <vector>

#include "fieldwalk/field/character.hpp"

namespace fieldwalk {

/// A blade or a pole comes out of the fist on the thumb's side. Anything else, such as a shield, is a load.
enum class Held { Nothing, Load, Blade, Pole };

struct Physique {
    Physique(const Body& bare);
    explicit Physique(const Character& character);

    /// From the fist to the furthest thing in that hand, in the wrist's space; zero for an empty hand.
    vec3 heldTip(const Limb& arm) const;
    Held held(const Limb& arm) const;
    /// The least that a hanging arm bends, to carry a blade point up or a pole upright.
    float carryingElbow(const Limb& arm) const;
    /// How much further the hips' parts reach behind than to the sides, in radii of the hips.
    float tailLength() const;
    /// How long this body takes over a gesture, against an adult's 1.
    float heft() const;
    /// The same for what gravity times, such as a step or a jump.
    float fallTime() const;

    Body body;
    PerJoint<std::vector<Ball>> balls;      ///< rough stand-ins for what each joint carries, in its space
    PerJoint<std::vector<Ball>> firmBalls;  ///< the same without what swings, and so gives way
    bool isDressed = false;
};

}  // namespace fieldwalk
