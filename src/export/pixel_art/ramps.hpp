// Each of a character's colours as a ramp of four tones, all drawn from one small palette.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

/// From dark to light. They are counted with, so the enum is not scoped.
enum Tone : int { kDeep, kShaded, kLit, kBright, kToneCount };

template <typename T>
using PerTone = std::array<T, kToneCount>;

/// Björn Ottosson's Oklab: lightness from 0 to 1, and two axes of colour. Distances are as the eye sees them.
vec3 oklabOf(vec3 srgb);

struct RampWish {
    vec3 srgb{0};
    PerTone<float> use{};  ///< how many pixels each tone takes
};

struct Ramps {
    std::vector<Rgba> palette;
    std::vector<PerTone<Rgba>> tones;  ///< by wish; never darker as they go
    Rgba outline{0};

    Rgba nearest(vec3 srgb) const;
};

/// From a palette of its own, of at most `most` colours.
Ramps rampsFor(std::span<const RampWish> wishes, int most);
/// From the user's palette.
Ramps rampsIn(std::span<const RampWish> wishes, std::span<const Rgba> palette);

}  // namespace fieldwalk
