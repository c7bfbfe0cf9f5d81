// What a surface is coloured with and made of.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// One of a scene's named colours.
enum class Swatch {
    Head,
    Torso,
    Hips,
    Arms,
    Hands,
    Legs,
    Feet,
    Iron,
    Hair,
    Chain,
    Floor,
    Backdrop,
    Eyes,
    Accent,
    Trim,
    Leather
};
inline constexpr auto kSwatchNames =
    std::to_array<std::string_view>({"head", "torso", "hips", "arms", "hands", "legs", "feet", "iron", "hair",
                                     "chain", "floor", "backdrop", "eyes", "accent", "trim", "leather"});
inline constexpr int kSwatchCount = int(kSwatchNames.size());

constexpr vec3 colorFromHex(unsigned rgb) {
    return {float(rgb >> 16 & 255) / 255, float(rgb >> 8 & 255) / 255, float(rgb & 255) / 255};
}

/// A colour that follows a swatch, or else one of its own.
struct Tint {
    std::optional<Swatch> swatch;
    vec3 srgb{1};

    bool operator==(const Tint&) const = default;
};

/// The `color.*` settings, as sRGB from 0 to 1.
struct Palette {
    std::array<vec3, kSwatchCount> colors{
        colorFromHex(0xf6b48a), colorFromHex(0xf4b63f), colorFromHex(0xc64f3a), colorFromHex(0xf4b63f),
        colorFromHex(0xf6b48a), colorFromHex(0xc64f3a), colorFromHex(0xf7efe2), colorFromHex(0x45484e),
        colorFromHex(0x5c3a2e), colorFromHex(0xe4e8ee), colorFromHex(0xa9bccb), colorFromHex(0x83a3bf),
        colorFromHex(0x3f86b8), colorFromHex(0x2f7f86), colorFromHex(0xf3d58a), colorFromHex(0x80502f)};

    vec3& operator[](Swatch swatch) { return colors[std::size_t(swatch)]; }
    const vec3& operator[](Swatch swatch) const { return colors[std::size_t(swatch)]; }
    vec3 operator[](const Tint& tint) const { return tint.swatch ? (*this)[*tint.swatch] : tint.srgb; }
    bool operator==(const Palette&) const = default;
};

enum class Material { Vinyl, Matte, Metal, Glow };
inline constexpr auto kMaterialNames = std::to_array<std::string_view>({"vinyl", "matte", "metal", "glow"});

struct Coat {
    Tint tint;
    Material material = Material::Vinyl;

    bool operator==(const Coat&) const = default;
};

}  // namespace fieldwalk
