// The cells of a sheet that is not pixel art, drawn by the renderer.
#pragma once

#include "darkroom.hpp"
#include "sheet/framing.hpp"

namespace fieldwalk {

class SmoothCells {
public:
    SmoothCells(const ExportRequest& request, const Framing& framing, int count);

    Sprite draw(const Animation& animation, double phase, float yaw);

    /// Whether there are many cells, and no GPU.
    bool isLongJob() const { return compiling_ == Compiling::AtOnce; }

private:
    Darkroom darkroom_;
    ShotMaker maker_;
    const Framing& framing_;
    Compiling compiling_;
};

}  // namespace fieldwalk
