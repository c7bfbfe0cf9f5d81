// A selected cone's outline, and the handles of the reach target and the wipe.
#pragma once

#include "model/studio.hpp"
#include "ui/widgets.hpp"
#include "viewport/view.hpp"

namespace fieldwalk::viewer {

void outlineCone(const View& view, const Field& field, std::string_view label, ImU32 color);
void reachHandle(Studio& studio, const View& view, const Field& field);
void wipeHandle(Studio& studio, Box picture);

}  // namespace fieldwalk::viewer
