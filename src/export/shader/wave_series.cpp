#include "shader/wave_series.hpp"

#include <algorithm>

namespace fieldwalk {

namespace {

float squared(vec3 v) { return glm::dot(v, v); }

template <typename Visit>
void forEachSample(const WaveBump& bump, std::span<const vec3> samples, Visit visit) {
    const int end = std::min(bump.middle + bump.reach, int(samples.size()));
    for (int i = std::max(bump.middle - bump.reach + 1, 0); i < end; i++) visit(i);
}

/// The one that takes most from the sum of squared errors. The narrowest always takes some.
WaveBump bestBumpAt(int middle, std::span<const vec3> errors) {
    constexpr int kWidest = 64;
    WaveBump best{};
    float most = -1;
    for (int reach = 1; reach <= kWidest; reach += 1 + reach / 4) {
        WaveBump bump{middle, reach};
        vec3 sum(0);
        float weight = 0;
        forEachSample(bump, errors, [&](int i) {
            sum += errors[i] * bump.at(i);
            weight += bump.at(i) * bump.at(i);
        });
        bump.strength = glm::round(sum / weight);
        if (const float gain = 2 * glm::dot(sum, bump.strength) - weight * squared(bump.strength);
            gain > most) {
            most = gain;
            best = bump;
        }
    }
    return best;
}

}  // namespace

WaveBasis::WaveBasis(bool loops, int waveCount, int sampleCount)
    : loops_(loops), sampleCount_(sampleCount), waves_(std::size_t(waveCount + 2) / 3 * 3) {
    using std::numbers::pi;
    for (int n = 0; n < std::ssize(waves_); n++) {
        const double frequency = pi * (loops ? n + n % 2 : n),
                     lag = loops && n > 0 && n % 2 == 0 ? pi / 2 : 0;
        for (int i = 0; i < sampleCount; i++)
            waves_[n].push_back(float(std::cos(frequency * phaseOfSample(i) - lag)));
    }
}

std::string_view WaveBasis::glsl() const {
    return loops_ ? "cos(3.1415927 * ((n + mod(n, 2.0)) * phase - 0.5 * mod(max(n - 1.0, 0.0), 2.0)))"
                  : "cos(3.1415927 * n * phase)";
}

// The waves are orthogonal over the samples, so each can be measured and taken out by itself.
std::vector<WaveTerm> WaveBasis::takeTerms(std::span<vec3> rest, float leastStrength) const {
    std::vector<WaveTerm> terms;
    for (int first = 0; first < std::ssize(waves_); first += 3) {
        WaveTerm term{first / 3};
        float meanSquare = 0;
        for (int n = 0; n < 3; n++) {
            const float waveSquare = first + n == 0 ? 1 : 0.5f;
            vec3 sum(0);
            for (int i = 0; i < sampleCount_; i++) sum += rest[i] * waves_[first + n][i];
            term.strengths[n] = glm::round(sum / (waveSquare * float(sampleCount_)));
            meanSquare += squared(term.strengths[n]) * waveSquare;
        }
        if (meanSquare < leastStrength * leastStrength) continue;
        for (int n = 0; n < 3; n++)
            for (int i = 0; i < sampleCount_; i++) rest[i] -= term.strengths[n] * waves_[first + n][i];
        terms.push_back(term);
    }
    return terms;
}

WaveSeries WaveBasis::fit(std::span<vec3> rest, float tolerance) const {
    constexpr float kWorthATerm = 0.2f;  // of the tolerance, RMS
    WaveSeries series{takeTerms(rest, kWorthATerm * tolerance)};
    for (;;) {
        const auto worst = std::ranges::max_element(rest, {}, squared);
        if (squared(*worst) <= tolerance * tolerance) return series;
        const WaveBump& bump = series.bumps.emplace_back(bestBumpAt(int(worst - rest.begin()), rest));
        forEachSample(bump, rest, [&](int i) { rest[i] -= bump.strength * bump.at(i); });
    }
}

}  // namespace fieldwalk
