// Holds one fist out to the target that the `gait.reach` settings give.
#pragma once

#include "fieldwalk/motion/gait_settings.hpp"
#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

const Limb& reachingArm(const GaitSettings& settings);

/// The way from the base of the neck to the target, scaled by how much the figure reaches.
vec3 reachPull(const Body& body, const GaitSettings& settings);

/// Blends the reaching arm from its swing toward the target. The spine must be posed already.
void reachForTarget(const Body& body, const GaitSettings& settings, Pose& pose);

}  // namespace fieldwalk
