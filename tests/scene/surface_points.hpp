// Points on the surfaces of solids.
#pragma once

#include "fieldwalk/field/solid.hpp"
#include "support/dice.hpp"

namespace fieldwalk::test {

template <typename AnySolid>
vec3 nearestOn(const AnySolid& solid, vec3 p) {
    for (int step = 0; step < 6; step++) {
        const vec3 gradient = solid.gradient(p);
        p -= gradient * (solid.distance(p) / std::max(glm::dot(gradient, gradient), 0.05f));
    }
    return p;
}

/// In the solid's own space.
inline std::vector<vec3> pointsOn(const Solid& solid, int tries) {
    Dice dice(1);
    const Bounds box = solid.bounds();
    const float near = 0.005f * glm::distance(box.low, box.high);
    std::vector<vec3> points;
    for (int i = 0; i < tries; i++) {
        const vec3 p = nearestOn(solid, glm::mix(box.low, box.high, dice.point(0.5f) + 0.5f));
        if (std::abs(solid.distance(p)) < near) points.push_back(p);
    }
    return points;
}

}  // namespace fieldwalk::test
