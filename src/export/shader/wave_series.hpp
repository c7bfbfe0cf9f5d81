// A path over time as a short sum of waves and bumps: straight-line code in a shader, with no table to look
// up.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// Three waves in a row, from number `3 * index`.
struct WaveTerm {
    int index = 0;
    mat3 strengths{0};
};

/// A triangle that peaks at one sample. A jerk takes few of these, where it would take very many waves.
struct WaveBump {
    int middle, reach;  ///< samples
    vec3 strength;

    float at(int sample) const { return 1 - float(std::abs(sample - middle)) / float(reach); }
};

/// Its strengths are whole numbers.
struct WaveSeries {
    std::vector<WaveTerm> terms;
    std::vector<WaveBump> bumps;
};

/// For a loop, the Fourier series: 1, cos, sin, cos 2x, sin 2x ... For a path whose ends differ, cosines of
/// half turns, which have no jump to ring at.
class WaveBasis {
public:
    /// There must be more samples than waves.
    WaveBasis(bool loops, int waveCount, int sampleCount);

    /// Wave `n` at `phase`, as an expression in those names.
    std::string_view glsl() const;

    int sampleCount() const { return sampleCount_; }
    double phaseOfSample(int i) const { return (i + 0.5) / sampleCount_; }

    /// The waves that are worth their place, and as many bumps as keep within `tolerance`, which is at least
    /// 1, of every sample. They are taken out of `rest`, which holds the samples and is left with the errors.
    WaveSeries fit(std::span<vec3> rest, float tolerance) const;

private:
    std::vector<WaveTerm> takeTerms(std::span<vec3> rest, float leastStrength) const;

    bool loops_;
    int sampleCount_;
    std::vector<std::vector<float>> waves_;  ///< each at every sample
};

}  // namespace fieldwalk
