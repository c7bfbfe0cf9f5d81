#pragma once

#include "clip/rest_frames.hpp"

namespace fieldwalk {

vec3 vectorOf(UpAxis axis);

/// The coordinate axis that the performer's world has as up. It need not be the zero pose's.
UpAxis findUpAxis(const Survey& survey, const Biped& biped, const RestFrames& rest);

}  // namespace fieldwalk
