#pragma once

#include "fieldwalk/export/pixel_preview.hpp"

namespace fieldwalk::viewer {

/// Lays the preview's frame for this phase, and its palette, on the picture beside the open panel.
void drawPixelCard(const PixelPreview& preview, double phase);

}  // namespace fieldwalk::viewer
