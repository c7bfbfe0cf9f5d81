// Frames every cell of a sheet alike: one scale, and one pivot on the floor under the figure.
#pragma once

#include "fieldwalk/base/image.hpp"
#include "sheet/plan.hpp"

namespace fieldwalk {

/// The moments of one move that are drawn.
struct SpriteTake {
    std::string name;
    bool loops = false;
    std::vector<Frame> frames;
    std::vector<vec3> pivots;  ///< by frame
};

/// The viewer's camera rises with a jump, but the pivot stays on the floor.
inline vec3 pivotOf(const Actor& actor, double phase) { return actor.focus(phase) * vec3(1, 0, 1); }

SpriteTake takeOf(const Animation& animation, std::span<const double> phases, const ExportProgress& progress);

inline constexpr Rgba kFacingNormal(128, 128, 255, 0);  ///< in the clear parts of a normal map

/// One cell.
struct Sprite {
    Image colors, normals;
};

/// Unit columns: right, up, forward.
mat3 viewAxes(float yaw, float pitch);

struct Framing {
    ivec2 cell{0};
    ivec2 pivot{0};            ///< in pixels from a cell's top left corner
    float pixelsPerMetre = 0;  ///< at the pivot
    float pitch = 0;
    float focalLength = 0;  ///< pixels; 0 for an orthographic view
    int figurePixels = 0;   ///< how tall the figure stands
    ivec2 ampleCell{0};     ///< holds everything, with a figure that is not small
    bool isCut = false;
    std::string warning;  ///< where the figure is small or something is cut off, why, and what to do
};

/// The closest framing that cuts nothing off, unless the scale is locked or that makes the figure too small.
/// In a cell that has `grown` to hold everything, it is never too small.
Framing frameSprites(const ExportTask& task, std::span<const SpriteTake> takes, const Outlook& outlook,
                     ivec2 cell, bool grown = false);

struct FramedSheet {
    SheetPlan plan;
    std::vector<SpriteTake> takes;  ///< by move
    Framing framing;
};

FramedSheet frameSheet(const ExportTask& task, std::span<const Animation> moves, const Outlook& outlook);

/// Such as "The figure stands 52 pixels tall", with any warning.
std::string remarksOn(const Framing& framing);

}  // namespace fieldwalk
