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
inline void smooth(std::vector<float>& values, int radius) {
    const int count = int(values.size());
    std::vector<double> sums(count + 1);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) sums[i + 1] = sums[i] + values[i];
        for (int i = 0; i < count; i++) {
            const int reach = std::min({radius, i, count - 1 - i});
            values[i] = float((sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1));
        }
    }
}

/// Raises values until none is more than `step` under its neighbour, so that each peak gets a ramp.
inline void spreadPeaks(std::vector<float>& values, float step) {
    for (std::size_t i = 1; i < values.size(); i++) values[i] = std::max(values[i], values[i - 1] - step);
    for (std::size_t i = values.size(); i-- > 1;) values[i - 1] = std::max(values[i - 1], values[i] - step);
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
