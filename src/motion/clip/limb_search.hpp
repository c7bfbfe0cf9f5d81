#pragma once

#include <optional>

#include "clip/name_hints.hpp"
#include "clip/survey.hpp"
#include "fieldwalk/motion/clip_motion.hpp"

namespace fieldwalk {

/// The two mirrored pairs of limbs that best make a biped, with the trunk left at -1. Which side is left is
/// not yet known. Nothing where the skeleton has no such pairs.
std::optional<JointMapping> findLimbs(const Survey& survey, const std::vector<NameHint>& hints);

}  // namespace fieldwalk
