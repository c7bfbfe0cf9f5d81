#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "ui/canvas.hpp"

namespace fieldwalk::viewer {

/// The numbers that the colours of the steps view and of a slice stand for, where the animation shows either.
/// They are stacked downward from `corner`.
void drawLegends(const Animation& animation, vec2 corner, Type type);

}  // namespace fieldwalk::viewer
