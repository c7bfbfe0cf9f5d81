#pragma once

#include "ui/imgui_compat.hpp"

namespace fieldwalk::viewer {

enum class Icon {
    Figure,
    Moves,
    Walk,
    Chain,
    Motion,
    Look,
    Stage,
    Inspect,
    Lessons,
    Export,
    Sliders,
    Play,
    Pause,
    StepBack,
    StepOn,
    Loop,
    Undo,
    Redo,
    Reset,
    Close,
    Help,
    Folded,
    Unfolded,
    Up,
    Folder,
    File,
    Cast,
    Dress,
    Face,
    Sculpt,
    // In the order of the kinds of shape.
    Ball,
    Cube,
    Cone,
    Cylinder,
    Ring,
    Mirror,
    Snap,
    Shown,
    Hidden,
    Duplicate,
    Copy,
    Paste,
    Delete,
    Down,
    Dice,
    Locked,
    Unlocked,
    Tick
};

/// Line art, `size` window units across.
void drawIcon(Icon icon, vec2 center, float size, ImU32 color);

}  // namespace fieldwalk::viewer
