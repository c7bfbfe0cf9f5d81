// Messages and buttons that lie on the picture.
#pragma once

#include "model/studio.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

void drawNotices(Studio& studio, Box picture);
void drawViewButtons(Studio& studio, Box picture);
void drawStatus(const Studio& studio, Box picture, float resolution, bool withHint);

}  // namespace fieldwalk::viewer
