// Rigs built for animators leave bones out of the limbs that they belong to: a foot hangs on the root as the
// leg's target, or an exporter has dropped the control bones between a thigh and the pelvis.
#pragma once

#include <optional>

#include "clip/skeleton/name_hints.hpp"
#include "clip/skeleton/survey.hpp"

namespace fieldwalk {

struct RejoinedClip {
    Clip clip;                  ///< the same motion, with each loose joint under the one that carries it
    std::vector<int> original;  ///< each joint's index in the file's own skeleton
};

/// None where no joint is loose. Feet and hands are known by their names. With `byMotion`, so is any joint of
/// a left and right pair that keeps its place on another joint far better than on its parent.
std::optional<RejoinedClip> withLooseJointsRejoined(const Survey& survey, const std::vector<NameHint>& hints,
                                                    bool byMotion);

}  // namespace fieldwalk
