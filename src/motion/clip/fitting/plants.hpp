// Where a body's planted foot must be, so that it neither slides nor hovers. Lengths are metres.
#pragma once

#include "clip/fitting/legs.hpp"
#include "clip/fitting/reel.hpp"

namespace fieldwalk {

/// One frame of one foot.
struct Hold {
    // As the copied angles have them.
    vec3 hip;   ///< from the point on the floor under the hips
    vec3 span;  ///< from there to the ankle
    quat turn;
    float bearing;  ///< 1 on the feet, and 0 where the knee or the hips are on the floor and bear the weight

    bool isPlanted = false;
    vec3 shift{0};  ///< from there to where the ankle belongs
    vec2 twist{0};  ///< the heel's further lift and the foot's further turn to the left, as angles

    /// The foot's rotation, with the twist.
    quat settledTurn(const Foot& foot) const;
};

/// Fills the shift and twist of the planted frames. A foot that would be held too far from the capture's
/// place is freed for a moment, so that it takes a step.
std::vector<Hold> plantFoot(const Reel& reel, const Legs& legs, const Limb& leg);

}  // namespace fieldwalk
