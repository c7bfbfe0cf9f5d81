#include "pixel_art/ramps.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

const mat3 kConesFromLinear{0.4122214708f, 0.2119034982f, 0.0883024619f, 0.5363325363f, 0.6806995451f,
                            0.2817188376f, 0.0514459929f, 0.1073969566f, 0.6299787005f};
const mat3 kOklabFromCones{0.2104542553f, 1.9779984951f,  0.0259040371f, 0.7936177850f, -2.4285922050f,
                           0.7827717662f, -0.0040720468f, 0.4505937099f, -0.8086757660f};

constexpr vec3 kOutlineSrgb{0.10f, 0.07f, 0.14f};
constexpr float kShadowHue = glm::radians(295.0f), kSunHue = glm::radians(100.0f);
constexpr float kChromaWeight = 2, kHueWeight = 6;  ///< a wrong hue shows more than a wrong lightness
constexpr std::size_t kMostCandidates = 512;

Rgba opaque(vec3 srgb) { return {glm::round(255.0f * glm::clamp(srgb, 0.0f, 1.0f)), 255}; }
vec3 oklabOf(Rgba color) { return fieldwalk::oklabOf(vec3(color) / 255.0f); }

Rgba rgbaOfOklab(vec3 lab) {
    const vec3 roots = glm::inverse(kOklabFromCones) * lab;
    return opaque(
        srgbFromLinear(glm::clamp(glm::inverse(kConesFromLinear) * (roots * roots * roots), 0.0f, 1.0f)));
}

float mismatch(vec3 a, vec3 b) {
    const float lightness = a.x - b.x, chroma = glm::length(vec2(a.y, a.z)) - glm::length(vec2(b.y, b.z));
    const vec2 apart(a.y - b.y, a.z - b.z);
    const float hueSquared = std::max(glm::dot(apart, apart) - chroma * chroma, 0.0f);
    return lightness * lightness + kChromaWeight * chroma * chroma + kHueWeight * hueSquared;
}

/// Turns the hue toward `hue` by at most `turn`, and adds `tint` of it, which is what a grey takes.
vec3 shifted(vec3 lab, float lightness, float chromaGain, float hue, float turn, float tint) {
    const float own = std::atan2(lab.z, lab.y), chroma = std::hypot(lab.y, lab.z);
    const float angle = own + std::clamp(std::remainder(hue - own, 2 * kPi), -turn, turn);
    tint *= std::max(1 - chroma / 0.08f, 0.0f);
    return {lightness, chromaGain * chroma * vec2(std::cos(angle), std::sin(angle)) +
                           tint * vec2(std::cos(hue), std::sin(hue))};
}

/// As painters mix them: shadows turn toward violet, and lights toward yellow.
PerTone<Rgba> idealRamp(vec3 srgb) {
    const vec3 lab = fieldwalk::oklabOf(srgb);
    const float light = std::min(lab.x + 0.11f, glm::mix(lab.x, 1.0f, 0.8f));
    return {rgbaOfOklab(shifted(lab, 0.52f * lab.x + 0.04f, 0.85f, kShadowHue, glm::radians(28.0f), 0.045f)),
            rgbaOfOklab(shifted(lab, 0.82f * lab.x + 0.01f, 1.0f, kShadowHue, glm::radians(14.0f), 0.028f)),
            opaque(srgb), rgbaOfOklab(shifted(lab, light, 0.88f, kSunHue, glm::radians(12.0f), 0.01f))};
}

struct WantedColor {
    Rgba color;
    vec3 lab;
    float weight;
    float error;  ///< against the nearest colour chosen so far
};

std::vector<WantedColor> wantedColors(std::span<const RampWish> wishes) {
    // A root, so that small things such as eyes keep their own colours.
    constexpr PerTone<float> kWorth{0.9f, 1, 2.5f, 0.8f};
    std::vector<WantedColor> wanted;
    for (const RampWish& wish : wishes) {
        const PerTone<Rgba> ramp = idealRamp(wish.srgb);
        for (int tone = 0; tone < kToneCount; tone++)
            wanted.push_back({ramp[tone], oklabOf(ramp[tone]),
                              kWorth[tone] * std::sqrt(wish.use[tone] + 0.05f),
                              mismatch(oklabOf(ramp[tone]), fieldwalk::oklabOf(kOutlineSrgb))});
    }
    std::ranges::stable_sort(wanted, std::greater(), &WantedColor::weight);
    wanted.resize(std::min(wanted.size(), kMostCandidates));
    return wanted;
}

/// The nearest colour to `ideal` that is clearly darker than `from`, or lighter for a `way` of 1. `from`
/// stays where all of those are far off.
Rgba nextInRamp(std::span<const Rgba> palette, Rgba ideal, Rgba from, float way) {
    constexpr float kLeastStep = 0.035f, kStayingCost = 2.5f;
    const vec3 wanted = oklabOf(ideal), start = oklabOf(from);
    Rgba best = from;
    float least = kStayingCost * mismatch(start, wanted);
    for (const Rgba color : palette) {
        const vec3 lab = oklabOf(color);
        if ((lab.x - start.x) * way < kLeastStep || mismatch(lab, wanted) >= least) continue;
        least = mismatch(lab, wanted);
        best = color;
    }
    return best;
}

}  // namespace

vec3 oklabOf(vec3 srgb) {
    const vec3 cones = kConesFromLinear * linearFromSrgb(srgb);
    return kOklabFromCones * vec3(std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z));
}

Rgba Ramps::nearest(vec3 srgb) const {
    return std::ranges::min(palette, {},
                            [lab = oklabOf(srgb)](Rgba color) { return mismatch(oklabOf(color), lab); });
}

Ramps rampsFor(std::span<const RampWish> wishes, int most) {
    constexpr float kAlike = 0.025f * 0.025f;
    std::vector<WantedColor> wanted = wantedColors(wishes);
    std::vector<Rgba> palette{opaque(kOutlineSrgb)};
    // Each step takes the wanted colour that helps most, and never a mean of several, which would be muddy.
    const auto gainOf = [&wanted](const WantedColor& candidate) {
        float gain = 0;
        if (candidate.error > kAlike)
            for (const WantedColor& other : wanted)
                gain +=
                    other.weight *
                    std::max(std::sqrt(other.error) - std::sqrt(mismatch(other.lab, candidate.lab)), 0.0f);
        return gain;
    };
    while (std::ssize(palette) < most) {
        const WantedColor best = std::ranges::max(wanted, {}, gainOf);
        if (best.error <= kAlike) break;
        palette.push_back(best.color);
        for (WantedColor& other : wanted) other.error = std::min(other.error, mismatch(other.lab, best.lab));
    }
    return rampsIn(wishes, palette);
}

Ramps rampsIn(std::span<const RampWish> wishes, std::span<const Rgba> palette) {
    Ramps ramps{.palette = {palette.begin(), palette.end()}};
    ramps.outline = std::ranges::min(palette, {}, [](Rgba color) { return oklabOf(color).x; });
    for (const RampWish& wish : wishes) {
        const PerTone<Rgba> ideal = idealRamp(wish.srgb);
        PerTone<Rgba>& tones = ramps.tones.emplace_back();
        tones[kLit] = ramps.nearest(wish.srgb);
        tones[kBright] = nextInRamp(palette, ideal[kBright], tones[kLit], 1);
        tones[kShaded] = nextInRamp(palette, ideal[kShaded], tones[kLit], -1);
        tones[kDeep] = nextInRamp(palette, ideal[kDeep], tones[kShaded], -1);
    }
    return ramps;
}

}  // namespace fieldwalk
