// Fits a keyframe that sits or lies to the bulk of one character.
#pragma once

#include "fieldwalk/motion/key_pose.hpp"
#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk::keys {

/// The hips rise out of the floor, and then the trunk and head curl up off it.
void restOnFloor(const Physique& physique, KeyPose& key);

/// One who has a tail lies on a hip, with the tail beside it. As `poseOf` takes it.
float hipTwistFor(float tailLength, const KeyPose& key);

}  // namespace fieldwalk::keys
