#pragma once

#include <optional>
#include <variant>

#include "clip/skeleton/name_hints.hpp"
#include "clip/skeleton/survey.hpp"
#include "fieldwalk/motion/clip_motion.hpp"

namespace fieldwalk {

/// The arms of a skeleton that has no legs, or the legs of one that has no arms.
struct LonePair {
    std::array<std::array<int, 3>, 2> limbs;  ///< root, hinge and end
    bool areLegs;
};

/// Two pairs of limbs with the trunk left at -1, or one, or none. Which side is left is not yet known.
using FoundLimbs = std::variant<std::monostate, JointMapping, LonePair>;

/// The mirrored pairs of limbs that best make a biped.
FoundLimbs findLimbs(const Survey& survey, const std::vector<NameHint>& hints);

}  // namespace fieldwalk
