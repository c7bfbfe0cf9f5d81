// Filters over one value a frame. Each takes time in proportion to the length, whatever its radius.
#pragma once

#include <algorithm>
#include <vector>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// The value that `share` of them lie under. There must be at least one.
inline float quantile(std::vector<float> values, float share) {
    const auto nth = values.begin() + std::ptrdiff_t(share * float(values.size() - 1));
    std::nth_element(values.begin(), nth, values.end());
    return *nth;
}

/// The median of one number from each item.
template <typename Item, typename Part>
float medianOf(const std::vector<Item>& items, Part part) {
    std::vector<float> values(items.size());
    std::transform(items.begin(), items.end(), values.begin(), part);
    return quantile(std::move(values), 0.5f);
}

inline vec3 median(const std::vector<vec3>& vectors) {
    vec3 middle;
    for (int axis = 0; axis < 3; axis++) middle[axis] = medianOf(vectors, [axis](vec3 v) { return v[axis]; });
    return middle;
}

/// A triangular blur that reaches twice `radius` each way. It narrows at the ends, so steady motion is kept.
template <typename Value>
void smooth(std::vector<Value>& values, int radius) {
    using Sum = std::conditional_t<std::is_same_v<Value, vec3>, glm::dvec3, double>;
    const int count = int(values.size());
    std::vector<Sum> sums(count + 1, Sum(0));
    for (int pass = 0; pass < 2 && radius > 0; pass++) {
        for (int i = 0; i < count; i++) sums[i + 1] = sums[i] + Sum(values[i]);
        for (int i = 0; i < count; i++) {
            const int reach = std::min({radius, i, count - 1 - i});
            values[i] = Value((sums[i + reach + 1] - sums[i - reach]) / double(2 * reach + 1));
        }
    }
}

/// Raises values until none is more than `step` under its neighbour, so that each peak gets a ramp.
inline void spreadPeaks(std::vector<float>& values, float step) {
    for (std::size_t i = 1; i < values.size(); i++) values[i] = std::max(values[i], values[i - 1] - step);
    for (std::size_t i = values.size(); i-- > 1;) values[i - 1] = std::max(values[i - 1], values[i] - step);
}

/// Makes each angle the one nearest to the angle before it.
inline void unwrapAngles(std::vector<float>& angles) {
    for (std::size_t i = 1; i < angles.size(); i++)
        angles[i] = angles[i - 1] + std::remainder(angles[i] - angles[i - 1], 2 * kPi);
}

/// A smooth curve that stays over the values and over zero, with ramps of `step` a frame up to each peak.
inline void smoothOver(std::vector<float>& values, float step, int radius) {
    const std::vector<float> peaks = values;
    std::vector<float> lack(values.size());
    std::ranges::fill(values, 0.0f);
    // Rounding the ramps off leaves a little lacking, which the next pass makes up.
    for (const int rounding : {radius, radius, radius / 2, 0}) {
        for (std::size_t i = 0; i < values.size(); i++) lack[i] = std::max(peaks[i] - values[i], 0.0f);
        spreadPeaks(lack, step);
        smooth(lack, rounding);
        for (std::size_t i = 0; i < values.size(); i++) values[i] += lack[i];
    }
}

/// The greater of two, with the corner rounded off where they are within `width`.
inline float softMaximum(float a, float b, float width) {
    const float near = std::max(width - std::abs(a - b), 0.0f);
    return std::max(a, b) + (near > 0 ? near * near / (4 * width) : 0);
}

/// A curve that leaves `value` with `slope` a frame, and comes smoothly to 0. It takes `frames` to lose the
/// value and `slopeFrames` to lose the slope; `frame` counts from its start.
template <typename T>
T fadedOut(T value, T slope, float frame, float frames, float slopeFrames) {
    const float left = std::max(1 - frame / slopeFrames, 0.0f);
    return value * (1 - glm::smoothstep(0.0f, frames, frame)) + slope * (frame * left * left);
}

/// Calls `visit(begin, end)` for each longest run of frames in which `holds(frame)`.
template <typename Holds, typename Visit>
void forEachRun(int count, Holds holds, Visit visit) {
    for (int begin = 0; begin < count; begin++) {
        int end = begin;
        while (end < count && holds(end)) end++;
        if (end > begin) visit(begin, end);
        begin = end;
    }
}

}  // namespace fieldwalk
