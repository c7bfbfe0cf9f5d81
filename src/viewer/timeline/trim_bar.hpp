#pragma once

#include "model/moves/clip_editor.hpp"
#include "ui/canvas.hpp"

namespace fieldwalk::viewer {

/// The whole of a clip's file, with a handle at each end of the part that plays. Between them it scrubs.
void drawTrimBar(const ClipEditor& editor, Playback& playback, Box bar);

}  // namespace fieldwalk::viewer
