// Frames every cell of a sprite sheet alike.
#pragma once

#include <span>

#include "exporters.hpp"

namespace fieldwalk {

struct SheetFraming {
    std::vector<CameraSettings> cameras;  ///< one a direction
    ivec2 pivot{0};            ///< the floor under the figure, in pixels from a cell's top left corner
    float pixelsPerMetre = 0;  ///< at the pivot
};

/// The closest framing that clips nothing in any of the frames from any of the yaws, at the scene's pitch.
SheetFraming frameSheet(const ExportTask& task, int frames, std::span<const float> yaws, ivec2 cell);

}  // namespace fieldwalk
