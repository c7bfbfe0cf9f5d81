#pragma once

#include <array>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// Degrees at every 4% of a natural stride.
struct StrideCurve {
    static constexpr int kKeys = 25;
    std::array<float, kKeys> keys;

    /// Catmull-Rom through the keys, round the stride.
    float at(float phase) const {
        const float place = float(wrapPhase(phase)) * kKeys;
        const int key = int(place);
        const auto near = [&](int step) { return keys[(key + step + kKeys) % kKeys]; };
        const float u = place - key, rise = near(1) - near(0);
        const float startSlope = (near(1) - near(-1)) / 2, endSlope = (near(2) - near(0)) / 2;
        return near(0) + u * rise + u * (1 - u) * glm::mix(startSlope - rise, rise - endSlope, u);
    }
};

}  // namespace fieldwalk
