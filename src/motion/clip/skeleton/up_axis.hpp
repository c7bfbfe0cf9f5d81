#pragma once

#include "clip/skeleton/rest_frames.hpp"

namespace fieldwalk {

struct UpGuess {
    UpAxis axis;
    std::optional<UpAxis> rival;  ///< one that explains the clip nearly as well
};

/// Where one of the file's axes points in a survey of it.
vec3 vectorOf(UpAxis axis, bool mirrored);

/// The coordinate axis that the performer's world has as up. It need not be the zero pose's.
UpGuess findUpAxis(const Survey& survey, const Biped& biped, const RestFrames& rest);

}  // namespace fieldwalk
