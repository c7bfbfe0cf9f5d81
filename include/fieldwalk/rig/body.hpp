// From the proportion table to lengths and radii in metres.
#pragma once

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

/// The `figure.*` settings.
struct Proportions {
    float height = 1.2f;  ///< metres, floor to crown
    float heads = 4;
    float legRatio = 0.45f;

    bool operator==(const Proportions&) const = default;
};

/// The sole is the round cone between these spheres, which the ankle carries; the same for both feet.
struct Foot {
    vec3 heel, toe;
    float heelRadius, toeRadius;
};

struct Body {
    float height;
    float headHeight;  ///< chin to crown: one head unit
    float legLength;   ///< the hips' height at rest
    Skeleton skeleton;
    Foot foot;
    vec3 skull;  ///< centre of the ball that the face is painted on, from the head joint
    float skullRadius;
    vec3 grip;            ///< middle of the fist, from the wrist
    vec3 handTip, crown;  ///< from the wrist and from the head joint
};

/// Throws InputError, naming the keys, where the proportions cannot make a body.
void checkProportions(const Proportions& proportions);

Body makeBody(const Proportions& proportions);

}  // namespace fieldwalk
