// The bar along the top, and the side bar with its rail of panels.
#pragma once

#include "panels/panel.hpp"

namespace fieldwalk::viewer {

void drawTopBar(Studio& studio, Box box, float pictureMiddle);
void drawSideBar(Studio& studio, const std::vector<Panel>& panels, Box rail, Box page);

}  // namespace fieldwalk::viewer
