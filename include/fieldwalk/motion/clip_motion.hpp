#pragma once

#include <memory>
#include <string>
#include <vector>

#include "fieldwalk/motion/move.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

struct Clip;
class Fitting;

enum class UpAxis { Automatic, PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };
inline constexpr std::array<std::string_view, 7> kUpAxisNames{"auto", "+x", "-x", "+y", "-y", "+z", "-z"};

/// What moves as a clip goes somewhere: the floor, or the figure.
enum class ClipTravel { AsCaptured, InPlace, Travelling };
inline constexpr std::array<std::string_view, 3> kClipTravelNames{"as-captured", "in-place", "travelling"};

/// A part of a clip, in seconds on the file's own clock.
struct ClipRange {
    float start = 0;
    float end = 0;  ///< 0 for the clip's own

    bool operator==(const ClipRange&) const = default;
};

/// A clip and what is made of it: the `motion.*` settings.
struct MotionSettings {
    std::string file;       ///< a BVH or GLB file; empty for none
    std::string animation;  ///< in a file that holds several; empty for the first
    UpAxis up = UpAxis::Automatic;
    PerJoint<std::string> joints;  ///< names in the clip; empty where the joint is to be found
    ClipRange range;
    bool loop = false;  ///< a loop is always shown in place
    float speed = 1;
    bool mirror = false;
    ClipTravel travel = ClipTravel::AsCaptured;

    bool operator==(const MotionSettings&) const = default;
};

/// Indices into Clip::joints, and -1 for those that the clip lacks: the neck, the head, the arms or the legs.
using JointMapping = PerJoint<int>;

/// What was made of a clip's skeleton, with the user's corrections.
struct ClipLayout {
    JointMapping mapping{};
    UpAxis up = UpAxis::PlusY;
    float legLength = 0;             ///< thigh and shank, in the file's units
    float tilt = 0;                  ///< of the file's floor, which has been levelled
    bool mirrored = false;           ///< the joints chosen as left are on the right, so the clip is reflected
    bool hasReferenceFrame = false;  ///< frame 0 is no part of the motion, and shows frame 1
    bool madeInPlace = false;        ///< as on a treadmill
    std::vector<std::string> notes;  ///< what the user should be told; each names the file
};

/// Throws InputError where the clip holds no biped, a correction cannot be used or the range lies outside
/// it. The clip keeps the analysis, so a ClipMotion with the same settings does not repeat it.
ClipLayout layoutOf(const Clip& clip, const MotionSettings& settings);

/// The part of the settings' range that repeats best. Throws as `layoutOf` does.
ClipRange bestCycleOf(const Clip& clip, const MotionSettings& settings);

/// Whether its name and its last frame both say that it was made as a loop. Throws as `layoutOf` does.
bool isMadeAsLoop(const Clip& clip, const MotionSettings& settings);

/// A range of a captured clip, retargeted to a body.
class ClipMotion final : public Move {
public:
    /// Throws as `layoutOf` does.
    ClipMotion(const std::shared_ptr<const Clip>& clip, const Body& body, const MotionSettings& settings,
               std::string name = "clip");

    double seconds() const override;
    bool loops() const override;
    Pose pose(double phase) const override;
    bool isPlanted(const Limb& leg, double phase) const override;
    float floorTravel() const override;
    Placement place(double phase) const override;
    /// It rises with a jump, and goes down to the middle of a figure that lies.
    vec3 focus(double phase) const override;
    int keyIntervals() const override;

    const ClipLayout& layout() const;

private:
    std::shared_ptr<const Fitting> fitting_;
};

}  // namespace fieldwalk
