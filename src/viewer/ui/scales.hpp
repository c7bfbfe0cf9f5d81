// The shaders' colours for steps and distances, compiled as C++.
#pragma once

#include "fieldwalk/base/math.hpp"

namespace fieldwalk::viewer::scales {

using glm::abs;
using glm::clamp;
using glm::fract;
using glm::log2;
using glm::max;
using glm::min;
using glm::mix;

#define SHARED inline
#include "scales.glsl"
#undef SHARED

}  // namespace fieldwalk::viewer::scales
