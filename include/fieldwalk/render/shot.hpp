// Everything that one picture shows, as plain values in world space.
#pragma once

#include <optional>
#include <vector>

#include "fieldwalk/base/camera.hpp"
#include "fieldwalk/base/drawing_modes.hpp"
#include "fieldwalk/field/extra.hpp"
#include "fieldwalk/render/shown_stage.hpp"

namespace fieldwalk {

namespace gpu {
#include "studio.glsl"
}

inline constexpr float kOutlineWidth = 0.0042f;  ///< of the toon look, in figure heights
inline constexpr float kFloorRadius = 3.6f;      ///< figure heights: there the floor has faded out

/// The linear colour of a coat under a look.
vec3 albedoOf(const Coat& coat, const Palette& palette, Look look);

struct Style {
    Look look = Look::Toy;
    Normals normals = Normals::Dome;
    bool facets = false;  ///< one tilt everywhere, in place of either kind of normal
    float bevel = 1;
    Palette palette;
    gpu::Lights studio{};
};

/// The floor and backdrop, lit, as sRGB.
struct GroundColors {
    vec3 floor;
    vec3 backdropMiddle, backdropEdge;
    vec3 shade;  ///< the share of the floor's light that is left in full shadow, in linear light
};

/// The floor's chequer.
struct FloorPattern {
    float period;    ///< metres
    float contrast;  ///< half the difference between tiles, in sRGB
};

struct Ground {
    GroundColors colors;
    FloorPattern pattern;
    vec3 center;       ///< of the pool of tiles, on the floor
    float travel;      ///< how far the tiles have moved toward -Z
    float radius = 1;  ///< of the pool
};

/// A face, and the ball that it is painted on.
struct PlacedFace {
    sdf::Face face;
    Transform skull;  ///< from the unit ball
};

/// A rectangle through the field, shown with contours.
struct SlicePlane {
    vec3 middle;
    vec3 x, y;  ///< unit
    vec2 halfSides;
};

/// A flat tapered stroke over the picture, such as a bone or a footprint.
struct Stroke {
    vec3 a;
    float ra;
    vec3 b;
    float rb;
    vec4 color;  ///< sRGB and opacity
};

struct Shot {
    Field field;
    std::vector<Extra> extras;
    Camera camera;
    vec2 shift{0};     ///< of the picture across the lens, at unit distance
    float height = 1;  ///< the figure's, which sets the scale of shadows and outlines
    vec3 middle{0};    ///< of the figure
    std::optional<PlacedFace> face;

    Style style;
    Ground ground{};
    std::optional<ShownStage> stage;  ///< in place of the studio's floor and backdrop
    ViewMode mode = ViewMode::Scene;
    Inspection inspection = Inspection::Off;
    Marcher marcher = Marcher::Parts;

    std::optional<SlicePlane> slice;
    std::vector<Stroke> floorStrokes;   ///< with radii in metres
    std::vector<Stroke> screenStrokes;  ///< with radii as shares of the picture's height
    /// The share of the picture, from the left, that is left to the shots drawn before this one.
    float leftEdge = 0;
};

}  // namespace fieldwalk
