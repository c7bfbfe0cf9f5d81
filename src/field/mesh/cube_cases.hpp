// The 256 cases of marching cubes (Lorensen and Cline, 1987), worked out instead of typed in.
#pragma once

#include <array>
#include <vector>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

inline constexpr int kCubeCorners = 8;

/// Bit 0, 1 and 2 of a corner's number are its x, y and z.
inline glm::ivec3 cornerOffset(int corner) { return {corner & 1, corner >> 1 & 1, corner >> 2 & 1}; }

/// Runs from a corner in the positive direction of an axis.
struct CubeEdge {
    int corner = 0, axis = 0;

    bool operator==(const CubeEdge&) const = default;
};

using CubeTriangles = std::vector<std::array<CubeEdge, 3>>;
using CubeCases = std::array<CubeTriangles, 1 << kCubeCorners>;

/// By the set of corners that are inside, one bit each. Any grid of them joins into a closed manifold.
const CubeCases& cubeCases();

}  // namespace fieldwalk
