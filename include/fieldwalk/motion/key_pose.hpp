// From a key's values to joint angles, and the edits that posing makes to them.
#pragma once

#include "fieldwalk/motion/move_settings.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

/// A knee slows over the last `softness` leg lengths before full stretch. `hipTwist` turns the pelvis to the
/// left under the chest, in radians.
Pose poseOf(const Body& body, const KeyPose& key, float softness = 0.002f, float hipTwist = 0);
Joints jointsOf(const Body& body, const KeyPose& key);

/// Left for right.
KeyPose mirrored(KeyPose key);
KeyedMoveSettings mirrored(KeyedMoveSettings move);

/// What can be dragged.
enum class PoseHandle { Hips, Chest, Head, HandL, HandR, ElbowL, ElbowR, FootL, FootR, KneeL, KneeR };
inline constexpr int kPoseHandleCount = 11;

vec3 handlePosition(const Body& body, const Joints& joints, PoseHandle handle);

/// Moves the handle by `shift` metres, or as near as the body allows. Feet that are not `pinned` (left,
/// right) go with the hips. No foot goes under the floor.
KeyPose dragged(const Body& body, KeyPose key, PoseHandle handle, vec3 shift, std::array<bool, 2> pinned);

/// Turns the joint under the handle by `angle` about a world axis: the pelvis, chest or head, a wrist or an
/// ankle, or for an elbow or knee the shoulder or hip.
KeyPose turned(const Body& body, KeyPose key, PoseHandle handle, vec3 axis, float angle);

}  // namespace fieldwalk
