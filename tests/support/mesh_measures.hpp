#pragma once

#include <algorithm>

#include "fieldwalk/field/mesh.hpp"

namespace fieldwalk::test {

/// Every edge is run along exactly once each way.
inline bool isClosedManifold(const Mesh& mesh) {
    std::vector<std::uint64_t> forth, back;
    for (const Triangle& triangle : mesh.triangles)
        for (int i = 0; i < 3; i++) {
            const std::uint64_t from = triangle[i], to = triangle[(i + 1) % 3];
            forth.push_back(from << 32 | to);
            back.push_back(to << 32 | from);
        }
    std::ranges::sort(forth);
    std::ranges::sort(back);
    return !forth.empty() && forth == back && std::ranges::adjacent_find(forth) == forth.end();
}

inline double volumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles)
        volume += glm::dot(mesh.positions[triangle.x] - mesh.positions[0], mesh.crossOf(triangle)) / 6;
    return volume;
}

inline double surfaceAreaOf(const Mesh& mesh) {
    double area = 0;
    for (const Triangle& triangle : mesh.triangles) area += glm::length(mesh.crossOf(triangle)) / 2;
    return area;
}

}  // namespace fieldwalk::test
