// A path over time as a short sum of waves: straight-line code in a shader, with no table to look up.
#pragma once

#include <span>
#include <vector>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// For a loop, the Fourier series: 1, cos, sin, cos 2x, sin 2x ... For a path whose ends differ, cosines of
/// half turns, which have no jump to ring at.
class WaveBasis {
public:
    /// There must be more samples than waves.
    WaveBasis(bool loops, int waveCount, int sampleCount);

    /// Wave `n` is cos(frequency * phase - lag).
    double frequency(int n) const;
    double lag(int n) const;

    int sampleCount() const { return sampleCount_; }
    double phaseOfSample(int i) const { return (i + 0.5) / sampleCount_; }

    /// The strengths of the first waves, as whole numbers and in threes: as few as keep within `tolerance` of
    /// every sample. They are taken out of `rest`, which holds the samples and is left with the errors.
    std::vector<vec3> fit(std::span<vec3> rest, float tolerance) const;

private:
    bool loops_;
    int sampleCount_;
    std::vector<std::vector<float>> waves_;  ///< each at every sample
};

}  // namespace fieldwalk
