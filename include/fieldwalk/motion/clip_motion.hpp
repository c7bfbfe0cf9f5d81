#pragma once

#include <memory>
#include <string>

#include "fieldwalk/motion/move.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

struct Capture;
struct Clip;
class Footing;

enum class UpAxis { Automatic, PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ };
inline constexpr std::array<std::string_view, 7> kUpAxisNames{"auto", "+x", "-x", "+y", "-y", "+z", "-z"};

/// The `motion.*` settings.
struct MotionSettings {
    std::string file;  ///< a BVH file; empty for the walk
    UpAxis up = UpAxis::Automatic;
    PerJoint<std::string> joints;  ///< names in the clip; empty where the joint is to be found

    bool operator==(const MotionSettings&) const = default;
};

/// Indices into Clip::joints. The neck and head are -1 where the clip has none.
using JointMapping = PerJoint<int>;

/// What was made of a clip's skeleton, with the user's corrections.
struct ClipLayout {
    JointMapping mapping{};
    UpAxis up = UpAxis::PlusY;
    float legLength = 0;             ///< thigh and shank, in the file's units
    bool mirrored = false;           ///< the joints chosen as left are on the right, so the clip is reflected
    bool hasReferenceFrame = false;  ///< frame 0 is no part of the motion, and shows frame 1
};

/// Throws InputError where the clip holds no biped or a correction cannot be used. The clip keeps the
/// analysis, so a ClipMotion with the same settings does not repeat it.
ClipLayout layoutOf(const Clip& clip, const MotionSettings& settings);

/// A captured clip retargeted to a body. The figure travels over a floor that stays still, unless the clip
/// was made in place.
class ClipMotion final : public Move {
public:
    /// Throws as `layoutOf` does.
    ClipMotion(const std::shared_ptr<const Clip>& clip, const Body& body, const MotionSettings& settings);

    /// Phase runs from 0 at the first frame to 1 at the last. Does not allocate.
    Pose pose(double phase) const override;
    /// A single frame lasts one frame time.
    double seconds() const override;
    bool loops() const override { return false; }
    int keyIntervals() const override;
    /// A smooth path under the figure, for the camera to follow. It rises with a jump.
    vec3 focus(double phase) const override;
    Placement place(double phase) const override;
    /// How far the floor must move toward -Z over a clip made in place to stay under the feet; otherwise 0.
    float floorTravel() const override;
    /// Whether the capture has this leg's foot planted.
    bool isPlanted(const Limb& leg, double phase) const override;
    const ClipLayout& layout() const;

private:
    Body body_;
    std::shared_ptr<const Capture> capture_;
    std::shared_ptr<const Footing> footing_;
};

}  // namespace fieldwalk
