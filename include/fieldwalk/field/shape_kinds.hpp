// The kinds of shape. A new one takes a row here, a distance in shapes.glsl and a case in `reachOf`.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

enum class ShapeKind { Ellipsoid, Box, Cone, Cylinder, Link };

/// What a shape's three sizes are.
enum class Sizes {
    HalfSides,
    Rod,   ///< the radius at -Y, half the length, and the radius at +Y
    Ring,  ///< its radius, half the length of its straight sides, and the radius of its wire
};

struct ShapeTraits {
    std::string_view name;  ///< in scene files, and before `Shape` in its distance's name
    std::string_view title, sizeHelp;
    Sizes sizes;
    vec3 firstSize;    ///< of a new one that fills about a unit ball
    float firstRound;  ///< 0 for a kind that has no edges to round

    constexpr bool hasEdges() const { return firstRound > 0; }
};

inline constexpr auto kShapeTraits = std::to_array<ShapeTraits>({
    {"ellipsoid", "Ball", "Its radii: across, up and ahead.", Sizes::HalfSides, vec3(1), 0},
    {"box", "Box", "Half its sides: across, up and ahead.", Sizes::HalfSides, vec3(0.85f), 0.25f},
    {"cone",
     "Cone",
     "The radius of its base, half its length, and the radius of its tip.",
     Sizes::Rod,
     {0.8f, 1.2f, 0.16f},
     0},
    {"cylinder",
     "Cylinder",
     "The radius of its base, half its height, and the radius of its top.",
     Sizes::Rod,
     {1, 0.8f, 1},
     0.15f},
    {"link",
     "Ring",
     "Its radius, half the length of its straight sides, and the radius of its wire.",
     Sizes::Ring,
     {1, 0, 0.3f},
     0},
});

constexpr const ShapeTraits& traitsOf(ShapeKind kind) { return kShapeTraits[std::size_t(kind)]; }

inline constexpr auto kShapeKindNames = [] {
    std::array<std::string_view, kShapeTraits.size()> names{};
    std::ranges::transform(kShapeTraits, names.begin(), &ShapeTraits::name);
    return names;
}();

}  // namespace fieldwalk
