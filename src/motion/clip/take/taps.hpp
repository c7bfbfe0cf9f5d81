// Reads a series between its frames, along a curve whose speed never jumps.
#pragma once

#include <functional>
#include <type_traits>
#include <vector>

#include "clip/capture/sample.hpp"

namespace fieldwalk {

/// Four frames in a row, and their weights. The time lies between the middle two.
struct Taps {
    std::array<int, 4> frame;
    std::array<float, 4> weight;
};

/// A Catmull-Rom spline, which passes through each of `count` frames. Phase 1 is the last frame, or in a loop
/// the first again.
Taps tapsThrough(double phase, int count, bool loops);
/// A quadratic B-spline, which passes near the frames, and so neither overshoots nor rings.
Taps tapsNear(double phase, int count, bool loops);

/// `part` takes an item to a number, a vector or a rotation.
template <typename Items, typename Part>
auto blended(const Taps& taps, const Items& items, Part part) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Part, decltype(items[0])>>;
    const Value base = std::invoke(part, items[taps.frame[1]]);
    Value sum = base;
    for (const int i : {0, 2, 3}) {
        Value value = std::invoke(part, items[taps.frame[i]]);
        if constexpr (std::is_same_v<Value, quat>) value *= std::copysign(1.0f, glm::dot(value, base));
        sum += (value - base) * taps.weight[i];
    }
    if constexpr (std::is_same_v<Value, quat>) sum = glm::normalize(sum);
    return sum;
}

Sample blendedSample(const Taps& taps, const std::vector<Sample>& samples);

}  // namespace fieldwalk
