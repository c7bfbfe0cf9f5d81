// How each source joint's own axes sit in the body. A file's zero pose may be a T, an A, arms down, or a heap
// of bones along one axis, so this is measured rather than assumed.
#pragma once

#include <optional>

#include "clip/skeleton/biped.hpp"

namespace fieldwalk {

/// The rotation that takes +Y to `up` and +X as near to `left` as it can.
quat frameFrom(vec3 left, vec3 up);
/// The same, but along coordinate axes where those are near. Riggers line joints up with them, and they are
/// truer than a mean over a slouching clip.
quat snappedFrame(vec3 left, vec3 up);

class RestFrames {
public:
    RestFrames(const Survey& survey, const Biped& biped);

    /// The figure's axes in the zero pose, where that is a standing human.
    const std::optional<quat>& standing() const { return standing_; }
    /// The world rotation that the figure's joint takes: for the trunk, wrists and ankles.
    quat rotation(const SourcePose& pose, Joint joint) const;
    /// The direction from the limb's root to its end.
    vec3 reach(const SourcePose& pose, const Limb& limb) const;
    /// Where the upper bone carries the hinge's axis, however straight the limb is.
    vec3 hingeAxis(const SourcePose& pose, const Limb& limb) const {
        return pose.rotation[carrier_[limb.index]] * hingeAxis_[limb.index];
    }

private:
    void measureTrunk(const Survey& survey, const Biped& biped);
    void measureLimb(const Survey& survey, const Biped& biped, const Limb& limb);
    bool isPelvisAskew(const Survey& survey) const;

    JointMapping joint_;
    std::optional<quat> standing_;
    bool pelvisIsAskew_ = false;                   ///< then it faces as the knees and chest do
    PerJoint<quat> turn_ = Pose::restRotations();  ///< from the source joint's axes to the figure's
    std::array<int, 4> carrier_{};                 ///< the joint that turns with the upper bone
    std::array<vec3, 4> hingeAxis_{};              ///< in the carrier's axes
};

}  // namespace fieldwalk
