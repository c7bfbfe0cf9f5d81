#include "wave_series.hpp"

#include <algorithm>

namespace fieldwalk {

using std::numbers::pi;

WaveBasis::WaveBasis(bool loops, int waveCount, int sampleCount)
    : loops_(loops), sampleCount_(sampleCount), waves_(std::size_t(waveCount + 2) / 3 * 3) {
    for (int n = 0; n < std::ssize(waves_); n++)
        for (int i = 0; i < sampleCount; i++)
            waves_[n].push_back(float(std::cos(frequency(n) * phaseOfSample(i) - lag(n))));
}

double WaveBasis::frequency(int n) const { return pi * (loops_ ? n + n % 2 : n); }

double WaveBasis::lag(int n) const { return loops_ && n > 0 && n % 2 == 0 ? pi / 2 : 0; }

std::vector<vec3> WaveBasis::fit(std::span<vec3> rest, float tolerance) const {
    std::vector<vec3> strengths;
    // The waves are orthogonal over the samples, so each can be taken out in turn.
    for (const std::vector<float>& wave : waves_) {
        vec3 strength(0);
        for (int i = 0; i < sampleCount_; i++) strength += rest[i] * wave[i];
        strength = glm::round(strength * (strengths.empty() ? 1.0f : 2.0f) / float(sampleCount_));
        for (int i = 0; i < sampleCount_; i++) rest[i] -= strength * wave[i];
        strengths.push_back(strength);
        const auto isSmall = [&](vec3 error) { return glm::length(error) <= tolerance; };
        if (strengths.size() % 3 == 0 && std::ranges::all_of(rest, isSmall)) break;
    }
    return strengths;
}

}  // namespace fieldwalk
