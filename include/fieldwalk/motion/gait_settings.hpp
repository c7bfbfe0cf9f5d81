#pragma once

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

enum class GaitStyle { Natural, Stroll, March, Sneak, Trudge };
enum class ReachHand { Left, Right };

/// The `gait.*` settings.
struct GaitSettings {
    float speed = 1;  ///< over the natural pace for these legs
    GaitStyle style = GaitStyle::Natural;
    float stride = 1, bounce = 1, armSwing = 1, stepWidth = 1;  ///< multipliers on the style
    float lean = 0;                                             ///< degrees forward
    float reach = 0;                                            ///< 0 swings the arm; 1 holds it out
    ReachHand reachHand = ReachHand::Left;
    vec3 reachTarget{0.2f, 0.75f, 0.35f};  ///< figure heights, world axes

    bool operator==(const GaitSettings&) const = default;
};

}  // namespace fieldwalk
