// A clip as any body can play it. Lengths are in legs (thigh and shank), Y is up, the floor is y = 0, and the
// performer starts near the origin, facing about +Z.
#pragma once

#include <optional>

#include "fieldwalk/motion/clip.hpp"
#include "fieldwalk/motion/clip_motion.hpp"

namespace fieldwalk {

/// The floor is put this far under a flat foot's ankle, whatever the performer wore.
inline constexpr float kAnkleHeight = 0.09f;

/// A vector times this is its part along the floor.
inline constexpr vec3 kHorizontal{1, 0, 1};

/// A leg's place in kLegs.
inline int sideOf(const Limb& leg) { return leg.index - kLegL.index; }

struct LimbSample {
    quat aim;  ///< takes -Y to the line from root to end, and +X to the hinge's axis
    quat end;  ///< the hand's or foot's world rotation
    float flexion;
};

struct Sample {
    vec3 hips;                       ///< midway between the hip joints
    std::array<quat, 4> trunk;       ///< world rotations from kPelvis to kHead
    std::array<LimbSample, 4> limb;  ///< by Limb::index
};

/// Whether a foot stands on the floor, and which end of it keeps still the better.
enum class Contact : std::uint8_t { None, Heel, Toe };

struct FootTrack {
    std::vector<vec3> ankle;  ///< needed only until the contacts are known
    float toeReach = 0;       ///< from the ankle forward to the ball of the foot
    std::vector<Contact> contact;
};

struct Capture {
    MotionSettings settings;  ///< what it was made with
    ClipLayout layout;
    double frameSeconds = 0;
    std::vector<Sample> samples;    ///< one for each frame of the file
    std::array<FootTrack, 2> feet;  ///< as in kLegs
    vec3 floorVelocity{0};          ///< a second; not zero for a clip made in place, as on a treadmill
    float fileFloor = 0;            ///< the height of the file's own zero
    std::vector<vec3> focus;        ///< for the camera, frame by frame
    /// The bones in the zero pose, with the limbs hung down, where that pose is a standing human.
    std::optional<Skeleton> build;

    int frameCount() const { return int(samples.size()); }
    bool isPlanted(std::size_t side, int frame) const { return feet[side].contact[frame] != Contact::None; }
    /// The whole number of frames nearest to a time, and at least one.
    int framesIn(float seconds) const { return std::max(1, int(std::lround(seconds / frameSeconds))); }
};

/// Analyses the clip, or returns the analysis that it keeps. Throws InputError as `findBiped` does.
std::shared_ptr<const Capture> captureOf(const Clip& clip, const MotionSettings& settings);

}  // namespace fieldwalk
