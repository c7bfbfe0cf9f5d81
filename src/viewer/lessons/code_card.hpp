#pragma once

#include "model/lessons/excerpt.hpp"
#include "ui/canvas.hpp"

namespace fieldwalk::viewer {

/// Shows the lines under their file's name, in a strip that it cuts from the bottom of `rest`.
void drawCodeCard(const Excerpt& excerpt, Box& rest);

}  // namespace fieldwalk::viewer
