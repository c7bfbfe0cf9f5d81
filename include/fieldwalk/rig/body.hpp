// From the proportion table to lengths and radii in metres.
#pragma once

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

/// The `figure.*` settings.
struct Proportions {
    float height = 1.2f;  ///< metres, floor to crown
    float heads = 4;
    float legRatio = 0.45f;

    // Multipliers on the table. None of them changes the three values above.
    float headWidth = 1, neckRadius = 1, neckLength = 1;
    float chestRadius = 1, waistRadius = 1, hipsRadius = 1, shoulderWidth = 1;
    float upperArmRadius = 1, upperArmLength = 1, forearmRadius = 1, forearmLength = 1;
    float handRadius = 1, handLength = 1;
    float thighRadius = 1, thighLength = 1, shinRadius = 1, shinLength = 1;
    float footRadius = 1, footLength = 1;

    bool operator==(const Proportions&) const = default;
};

/// The sole is the round cone between these spheres, which the ankle carries; the same for both feet.
struct Foot {
    vec3 heel, toe;
    float heelRadius, toeRadius;
};

struct Ball {
    vec3 center;
    float radius;
};

/// A round cone at rest, from the joint that carries it.
struct Taper {
    Ball a, b;
};

/// The flesh on the skeleton. Paired parts are the left ones.
struct Flesh {
    Taper hips;         ///< on the pelvis, up to the waist, which is the chest joint
    Taper ribs, chest;  ///< on the chest joint; the chest lies from side to side
    Taper neck, head;
    Taper hand, thumb;  ///< on the wrist
    Ball calf;          ///< its thickest point, on the knee
    float shoulderRadius, elbowRadius, wristRadius;
    float thighRadius, kneeRadius, ankleRadius;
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
    Flesh shape;
    float armSpread;  ///< how far from vertical a hanging arm must lean to clear the trunk and thigh
};

/// Throws InputError, naming the keys, where the proportions cannot make a body.
void checkProportions(const Proportions& proportions);

Body makeBody(const Proportions& proportions);

}  // namespace fieldwalk
