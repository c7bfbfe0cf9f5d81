// A clip's skeleton with the figure's sixteen joints found in it.
#pragma once

#include "clip/skeleton/limb_search.hpp"

namespace fieldwalk {

struct Biped {
    JointMapping joint;
    float legLength = 0;  ///< thigh and shank, in the file's units

    vec3 hips(const SourcePose& pose) const { return pose.between(joint[kHipL], joint[kHipR]); }
    vec3 shoulders(const SourcePose& pose) const {
        return pose.between(joint[kShoulderL], joint[kShoulderR]);
    }
    vec3 ankles(const SourcePose& pose) const { return pose.between(joint[kAnkleL], joint[kAnkleR]); }

    // Unit vectors. The lines point to the left.
    vec3 trunk(const SourcePose& pose) const { return directionOr(shoulders(pose) - hips(pose), kUp); }
    vec3 upright(const SourcePose& pose) const { return directionOr(shoulders(pose) - ankles(pose), kUp); }
    vec3 hipLine(const SourcePose& pose) const { return pose.direction(joint[kHipR], joint[kHipL]); }
    vec3 shoulderLine(const SourcePose& pose) const {
        return pose.direction(joint[kShoulderR], joint[kShoulderL]);
    }
    vec3 upperBone(const SourcePose& pose, const Limb& limb) const {
        return pose.direction(joint[limb.root], joint[limb.hinge]);
    }
    vec3 lowerBone(const SourcePose& pose, const Limb& limb) const {
        return pose.direction(joint[limb.hinge], joint[limb.end]);
    }
    vec3 reach(const SourcePose& pose, const Limb& limb) const {
        return pose.direction(joint[limb.root], joint[limb.end]);
    }

    /// Whether both legs hang down from the trunk.
    bool standsIn(const SourcePose& pose) const;

    /// Along the limb's own +X where it bends the natural way, and as long as the sine of the bend.
    vec3 bend(const SourcePose& pose, const Limb& limb) const {
        return limb.hingeSign * glm::cross(upperBone(pose, limb), lowerBone(pose, limb));
    }
};

/// Fills in what the user has not chosen, from the limbs that were found. Throws InputError where there is no
/// biped, or where a choice cannot be used.
Biped findBiped(const Survey& survey, const FoundLimbs& limbs, const PerJoint<std::string>& choices);

/// Whether the joints mapped as left are on the body's right, as in a file with left-handed axes.
bool isMirrorImage(const Survey& survey, const Biped& biped);

}  // namespace fieldwalk
