// The settings that decide how a frame is seen and drawn. Colours are sRGB, 0 to 1.
#pragma once

#include <array>

#include "fieldwalk/field/field.hpp"

namespace fieldwalk {

constexpr vec3 colorFromHex(unsigned rgb) {
    return {float(rgb >> 16 & 255) / 255, float(rgb >> 8 & 255) / 255, float(rgb & 255) / 255};
}

struct CameraSettings {
    float yaw = -42;   ///< degrees; 0 faces the figure, 90 looks at its left side
    float pitch = 10;  ///< degrees above the horizon
    float zoom = 1;
    float panX = 0, panY = 0, panZ = 0;  ///< shift of the target along the world's axes, in figure heights

    bool operator==(const CameraSettings&) const = default;
};

enum class ViewMode { Scene, Flat, Link };
enum class Inspection { Off, Normals, Depth, Steps, Blend };
enum class SliceAxis { Off, X, Y, Z };
enum class Marcher { Parts, Plain };

struct ViewSettings {
    ViewMode mode = ViewMode::Scene;
    Inspection inspect = Inspection::Off;
    SliceAxis slice = SliceAxis::Off;
    float sliceOffset = 0;  ///< from the middle of the figure, in figure heights
    bool skeleton = false, guides = false, footprints = false;
    Marcher marcher = Marcher::Parts;

    bool operator==(const ViewSettings&) const = default;
};

/// The one link of the link view.
struct LinkSettings {
    float le = 0.8f, r1 = 0.6f, r2 = 0.2f;

    bool operator==(const LinkSettings&) const = default;
};

enum class Normals { Dome, Gradient };
enum class Look { Toy, Clay, Toon };

struct ShadingSettings {
    Look look = Look::Toy;
    Normals normals = Normals::Dome;
    float bevel = 0.9f;  ///< over the local radius
    float rim = 1;
    bool face = true;

    bool operator==(const ShadingSettings&) const = default;
};

struct LightSettings {
    float yaw = -8, pitch = 44;  ///< degrees, as for the camera
    float strength = 1, ambient = 1, softness = 0.4f;

    bool operator==(const LightSettings&) const = default;
};

struct ColorSettings {
    /// By Region.
    std::array<vec3, kRegionCount> regions{
        colorFromHex(0xf6b48a), colorFromHex(0xf4b63f), colorFromHex(0xc64f3a), colorFromHex(0xf4b63f),
        colorFromHex(0xf6b48a), colorFromHex(0xc64f3a), colorFromHex(0xf7efe2), colorFromHex(0x45484e)};
    vec3 hair = colorFromHex(0x5c3a2e);
    vec3 chain = colorFromHex(0xe4e8ee);
    vec3 floor = colorFromHex(0xa9bccb);
    vec3 backdrop = colorFromHex(0x83a3bf);

    bool operator==(const ColorSettings&) const = default;
};

/// Each switch breaks one rule of thumb.
struct LessonSettings {
    bool pipes = false, globalBlend = false, facets = false, noodleKnees = false, moonwalk = false,
         noRim = false;
    float wipe = 0;  ///< the share of the picture, from the left, that keeps the rules

    bool breaksARule() const { return pipes || globalBlend || facets || noodleKnees || moonwalk || noRim; }
    bool operator==(const LessonSettings&) const = default;
};

}  // namespace fieldwalk
