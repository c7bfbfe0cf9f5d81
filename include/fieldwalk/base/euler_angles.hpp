#pragma once

#include <array>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// 0, 1 and 2 for X, Y and Z, outermost first.
using AxisOrder = std::array<int, 3>;

/// The angles in degrees that make the rotation, on the branch nearest to `previous` so that curves are
/// smooth.
glm::dvec3 eulerAngles(quat rotation, AxisOrder order, glm::dvec3 previous);

}  // namespace fieldwalk
