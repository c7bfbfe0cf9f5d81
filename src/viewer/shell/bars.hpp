// The bar along the top, and the side bar with its rail of panels.
#pragma once

#include "panels/panel.hpp"

namespace fieldwalk::viewer {

void drawTopBar(Studio& studio, Box box, float pictureMiddle);
void drawSideBar(Studio& studio, const std::vector<Panel>& panels, Box rail, Box page);

/// An icon that runs the command with this label.
void commandButton(Studio& studio, std::string_view label, Icon icon, Box box, ImU32 color = kMutedColor);

}  // namespace fieldwalk::viewer
