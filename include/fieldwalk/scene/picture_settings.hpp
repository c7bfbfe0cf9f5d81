// The settings that decide how a frame is seen and drawn.
#pragma once

#include <string>

#include "fieldwalk/base/drawing_modes.hpp"
#include "fieldwalk/field/field.hpp"

namespace fieldwalk {

enum class Projection { Perspective, Orthographic };
enum class CameraMove { Fixed, Turntable, Follow, Keys };

struct CameraSettings {
    float yaw = -42;   ///< degrees; 0 faces the figure, 90 looks at its left side
    float pitch = 10;  ///< degrees above the horizon
    float zoom = 1;
    float panX = 0, panY = 0, panZ = 0;  ///< shift of the target along the world's axes, in figure heights
    Projection projection = Projection::Perspective;
    float fov = 30;  ///< degrees, from the picture's foot to its top
    CameraMove move = CameraMove::Fixed;
    float seconds = 8;  ///< for one turn of the turntable

    bool operator==(const CameraSettings&) const = default;
};

inline constexpr std::string_view kSameStage = "same";

/// A `[[camera_key]]`. Its yaw is measured from the way that the figure faces.
struct CameraKey {
    float time = 0;  ///< seconds
    float yaw = CameraSettings().yaw, pitch = CameraSettings().pitch, zoom = 1;
    float panX = 0, panY = 0, panZ = 0;
    float fov = CameraSettings().fov;
    std::string stage{kSameStage};  ///< shown from this key on

    bool operator==(const CameraKey&) const = default;
};

enum class Quality { Normal, High };

/// How stills and videos are taken. All but the quality count only where that is high.
struct FilmSettings {
    Quality quality = Quality::Normal;
    int samples = 16;
    float defocus = 1;
    float shutter = 0.5f;  ///< the share of a frame's time

    bool operator==(const FilmSettings&) const = default;
};

enum class SliceAxis { Off, X, Y, Z };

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

/// Each switch breaks one rule of thumb.
struct LessonSettings {
    bool pipes = false, globalBlend = false, facets = false, noodleKnees = false, moonwalk = false,
         noRim = false;
    float wipe = 0;  ///< the share of the picture, from the left, that keeps the rules

    bool breaksARule() const { return pipes || globalBlend || facets || noodleKnees || moonwalk || noRim; }
    /// Two motions cannot be spliced, so each side of the wipe then has a whole figure.
    bool standsApart() const { return wipe > 0 && (noodleKnees || moonwalk); }
    bool operator==(const LessonSettings&) const = default;
};

}  // namespace fieldwalk
