#include "clip/take/taps.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

template <typename Weights>
Taps tapsWith(double phase, int count, bool loops, Weights weightsAt) {
    const int steps = loops ? count : count - 1;
    const double at = (loops ? wrapPhase(phase) : phase > 0 ? std::min(phase, 1.0) : 0) * steps;
    const int before = std::max(std::min(int(at), steps - 1), 0);
    Taps taps{.weight = weightsAt(float(at - before))};
    for (int i = 0; i < 4; i++) {
        const int frame = before - 1 + i;
        taps.frame[i] = loops ? (frame + count) % count : std::clamp(frame, 0, count - 1);
    }
    // Past either end the series goes on in a straight line.
    const auto fold = [&](int beyond, int end, int inner) {
        taps.weight[end] += 2 * taps.weight[beyond];
        taps.weight[inner] -= taps.weight[beyond];
        taps.weight[beyond] = 0;
    };
    if (!loops && before == 0) fold(0, 1, 2);
    if (!loops && before + 2 >= count) fold(3, 2, 1);
    return taps;
}

}  // namespace

Taps tapsThrough(double phase, int count, bool loops) {
    return tapsWith(phase, count, loops, [](float t) {
        const float s = 1 - t;
        return std::array{-t * s * s / 2, 1 + t * t * (1.5f * t - 2.5f), 1 + s * s * (1.5f * s - 2.5f),
                          -t * t * s / 2};
    });
}

Taps tapsNear(double phase, int count, bool loops) {
    return tapsWith(phase, count, loops, [](float t) {
        const float first = std::max(0.5f - t, 0.0f), last = std::max(t - 0.5f, 0.0f);
        const float a = first * first / 2, d = last * last / 2;
        return std::array{a, 1 - t - 2 * a + d, t + a - 2 * d, d};
    });
}

Sample blendedSample(const Taps& taps, const std::vector<Sample>& samples) {
    Sample sample;
    forEachChannel([&](auto channel) { channel(sample) = blended(taps, samples, channel); });
    for (LimbSample& limb : sample.limb) limb.flexion = std::max(limb.flexion, 0.0f);
    return sample;
}

}  // namespace fieldwalk
