// A whole clip, frame by frame, as any body can play it. Lengths are in legs (thigh and shank), Y is up, and
// the floor is y = 0.
#pragma once

#include <optional>

#include "clip/capture/sample.hpp"
#include "fieldwalk/motion/clip.hpp"
#include "fieldwalk/motion/clip_motion.hpp"

namespace fieldwalk {

/// The floor is put this far under a flat foot's ankle, whatever the performer wore.
inline constexpr float kAnkleHeight = 0.09f;

/// Whether a foot stands on the floor, and which end of it keeps still the better.
enum class Contact : std::uint8_t { None, Heel, Toe };

struct FootTrack {
    std::vector<vec3> ankle;  ///< needed only until the contacts are known
    float toeReach = 0;       ///< from the ankle forward to the ball of the foot
    std::vector<Contact> contact;
};

/// The performer's elbow and the middle of their hand.
struct ArmPlaces {
    vec3 elbow, palm;
};

struct Capture {
    UpAxis chosenUp = UpAxis::Automatic;  ///< the corrections that it was made with
    PerJoint<std::string> chosenJoints;
    ClipLayout layout;
    double frameSeconds = 0;
    int firstFrame = 0;             ///< those before it repeat it, in place of a reference pose
    std::vector<Sample> samples;    ///< one for each frame of the file
    std::array<FootTrack, 2> feet;  ///< as in kLegs
    float upperArm = 0, forearm = 0;
    vec3 floorVelocity{0};  ///< a second; not zero for a clip made in place, as on a treadmill
    float fileFloor = 0;    ///< the height of the file's own zero
    /// The bones in the zero pose, with the limbs hung down, where that pose is a standing human.
    std::optional<Skeleton> build;

    int frameCount() const { return int(samples.size()); }
    /// The whole number of frames nearest to a time, and at least one.
    int framesIn(float seconds) const { return std::max(1, int(std::lround(seconds / frameSeconds))); }
    /// From the hips.
    ArmPlaces armPlaces(const Sample& sample, const Limb& arm) const;
};

/// Analyses the clip, or returns the analysis that it keeps. Throws InputError as `findBiped` does.
std::shared_ptr<const Capture> captureOf(const Clip& clip, const MotionSettings& settings);

}  // namespace fieldwalk
