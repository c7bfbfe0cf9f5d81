// The shaders' distance functions, compiled as C++.
#pragma once

#include "fieldwalk/field/field.hpp"

namespace fieldwalk::sdf {

// Named one by one: a bare abs() would otherwise take the C library's integer overload.
using glm::abs;
using glm::clamp;
using glm::dot;
using glm::length;
using glm::max;
using glm::min;
using glm::sqrt;

#define SHARED inline
#include "sdf.glsl"
#undef SHARED

/// Works out a cone's constants once, for many evaluations.
inline RoundCone prepare(const Cone& cone) { return makeRoundCone(cone.a, cone.b, cone.ra, cone.rb); }

}  // namespace fieldwalk::sdf
