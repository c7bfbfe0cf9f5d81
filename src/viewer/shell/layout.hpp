#pragma once

#include "ui/canvas.hpp"

namespace fieldwalk::viewer {

/// How the window is shared out.
struct Layout {
    Box topBar, rail, panel, timeline, picture;
};

/// The interface's scale: the display's, raised in a very large window and lowered where it would not fit.
float interfaceScale(ivec2 windowSize, float displayScale, float zoom);

/// The scale at which a lesson fills what the bars leave of the window.
float boardScale(ivec2 windowSize, float interfaceScale);

Layout layOut(vec2 windowSize, bool withPlots);

}  // namespace fieldwalk::viewer
