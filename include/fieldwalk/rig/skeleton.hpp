// The sixteen joints, a pose as angles, and forward kinematics.
#pragma once

#include <array>
#include <string_view>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// Parents come first. The names are indices, so the enum is not scoped.
enum Joint : int {
    kPelvis,
    kChest,
    kNeck,
    kHead,
    kShoulderL,
    kElbowL,
    kWristL,
    kShoulderR,
    kElbowR,
    kWristR,
    kHipL,
    kKneeL,
    kAnkleL,
    kHipR,
    kKneeR,
    kAnkleR,
    kJointCount
};

template <typename T>
using PerJoint = std::array<T, kJointCount>;

inline constexpr PerJoint<std::string_view> kJointNames{
    "pelvis",  "chest",   "neck",  "head",   "shoulder_l", "elbow_l", "wrist_l", "shoulder_r",
    "elbow_r", "wrist_r", "hip_l", "knee_l", "ankle_l",    "hip_r",   "knee_r",  "ankle_r"};

inline constexpr PerJoint<int> kJointParents{-1,      kPelvis, kChest,     kNeck,   kChest,  kShoulderL,
                                             kElbowL, kChest,  kShoulderR, kElbowR, kPelvis, kHipL,
                                             kKneeL,  kPelvis, kHipR,      kKneeR};

/// A ball joint, a one-way hinge and an end.
struct Limb {
    int index;  ///< into Pose::flexion
    Joint root, hinge, end;
    float side;        ///< +1 left, -1 right
    float hingeSign;   ///< flexion turns about the local +X axis times this: knees fold back, elbows forward
    float maxFlexion;  ///< radians
};

inline constexpr Limb kArmL{0, kShoulderL, kElbowL, kWristL, 1, -1, glm::radians(150.0f)};
inline constexpr Limb kArmR{1, kShoulderR, kElbowR, kWristR, -1, -1, glm::radians(150.0f)};
inline constexpr Limb kLegL{2, kHipL, kKneeL, kAnkleL, 1, 1, glm::radians(155.0f)};
inline constexpr Limb kLegR{3, kHipR, kKneeR, kAnkleR, -1, 1, glm::radians(155.0f)};
inline constexpr std::array kArms{kArmL, kArmR};
inline constexpr std::array kLegs{kLegL, kLegR};
inline constexpr std::array kLimbs{kArmL, kArmR, kLegL, kLegR};

/// The limb that a joint belongs to, or none for the trunk's and the head's.
constexpr const Limb* limbOf(int joint) {
    for (const Limb& limb : kLimbs)
        if (joint >= limb.root && joint <= limb.end) return &limb;
    return nullptr;
}

/// The rest pose: upright with every joint's axes the world's, and both bones of each limb along -Y.
struct Skeleton {
    PerJoint<vec3> offset{};  ///< from the parent; the pelvis's is from the floor
};

/// Angles, and where the pelvis is.
struct Pose {
    vec3 root{0};
    PerJoint<quat> rotation =
        restRotations();             ///< in the parent's axes; knees and elbows use `flexion` instead
    std::array<float, 4> flexion{};  ///< by Limb::index, radians, before the clamp
    bool hingesClamped = true;       ///< false only to show what the clamp prevents

    static PerJoint<quat> restRotations();
};

/// Finished joints, in world space.
struct Joints {
    PerJoint<vec3> position{};
    PerJoint<mat3> axes{};

    /// Where a point that `joint` carries has gone; `local` is its rest offset from the joint.
    vec3 carry(Joint joint, vec3 local) const { return position[joint] + axes[joint] * local; }
};

/// The flexion that the limb's hinge lets through.
float hingeFlexion(const Pose& pose, const Limb& limb);

/// A joint's rotation in its parent's axes, hinges included.
quat localRotation(const Pose& pose, Joint joint);

Pose restPose(const Skeleton& skeleton);
Joints forwardKinematics(const Skeleton& skeleton, const Pose& pose);

}  // namespace fieldwalk
