// A scene's keyed moves and its sequence. Angles are degrees and lengths are leg lengths, so that they fit
// any body. "Out" is away from the body's middle, so that a limb's values mean the same on either side.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "fieldwalk/base/math.hpp"
#include "fieldwalk/motion/named_clip.hpp"

namespace fieldwalk {

struct ArmPose {
    vec3 shoulder{0};  ///< from hanging: raised forward, raised outward, twisted inward
    float elbow = 14;
    vec3 wrist{0};  ///< bent the way that the elbow bends, twisted inward, tilted outward

    bool operator==(const ArmPose&) const = default;
};

struct LegPose {
    vec3 foot{0};    ///< from where it stands: out, up, ahead
    vec3 ankle{0};   ///< against the floor: toes up, toes out, rolled onto the outer edge
    float knee = 0;  ///< turned outward

    bool operator==(const LegPose&) const = default;
};

/// All zeros but the elbows is a relaxed stand.
struct KeyPose {
    vec3 hips{0};                                ///< left, up, ahead
    vec3 pelvis{0}, chest{0}, neck{0}, head{0};  ///< bowed forward, turned left, tilted left
    std::array<ArmPose, 2> arms;                 ///< left, right
    std::array<LegPose, 2> legs;

    bool operator==(const KeyPose&) const = default;
};

/// How the figure arrives at a key.
enum class Ease { Smooth, Stop, Snap, Strike, Overshoot, Linear };

struct MoveKey {
    float time = 0;  ///< seconds
    Ease ease = Ease::Smooth;
    bool airborne = false;  ///< gravity sets the height of the hips, and the feet go with them
    KeyPose pose;

    bool operator==(const MoveKey&) const = default;
};

/// A `[[move]]`.
struct KeyedMoveSettings {
    std::string name;
    float seconds = 1;
    bool loop = false;
    float travel = 0;    ///< how far it goes ahead, which the floor then shows
    float trail = 0;     ///< seconds by which each of chest, head, elbows and wrists follows the one before
    bool paced = false;  ///< its times are an adult's, and stretch to suit the body's weight
    std::vector<MoveKey> keys;

    bool operator==(const KeyedMoveSettings&) const = default;
};

/// A `[[step]]` of the sequence.
struct Step {
    std::string move = "walk";
    float seconds = 0;  ///< 0 plays the move once
    float turn = 0;     ///< to the left, over the step
    float speed = 1;

    bool operator==(const Step&) const = default;
};

/// A scene's own moves, and the move that it plays.
struct MoveSettings {
    std::string playing;  ///< `motion.move`; empty for the scene's sequence, else its clip, else the walk
    std::vector<KeyedMoveSettings> keyed;
    std::vector<Step> steps;
    std::vector<NamedClip> clips;

    bool operator==(const MoveSettings&) const = default;
};

}  // namespace fieldwalk
