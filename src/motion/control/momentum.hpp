#pragma once

#include "fieldwalk/motion/move.hpp"

namespace fieldwalk::control {

/// How the figure gathers speed and turns. It is a plain value, so a copy can be run ahead to see where a
/// foot should land. Vectors are in the figure's axes.
struct Momentum {
    float tempo = 1;  ///< Physique::fallTime

    // What is asked for.
    vec3 wantedCruise{0};
    float turnLeft = 0, turnRate = 0;
    float agility = 1;  ///< the share of its fastest spin that the move allows

    vec3 cruise{0}, push{0};  ///< velocity and acceleration
    float spin = 0;

    /// Returns where the figure gets to.
    Placement advance(float seconds);
    Placement after(float seconds) const;
    /// How long it would take to slow to `speed` when asked for `wanted`.
    float secondsToSlow(float speed, float wanted) const;
};

}  // namespace fieldwalk::control
