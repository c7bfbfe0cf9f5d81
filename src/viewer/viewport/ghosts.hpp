// Shapes drawn over the picture as outlines, so that those which cannot be seen can still be worked on.
#pragma once

#include "fieldwalk/field/solid.hpp"
#include "viewport/view.hpp"

namespace fieldwalk::viewer {

enum class Ghost {
    Faint,  ///< a thin outline
    Outline,
    Body,  ///< tinted, with lines around it that show its depth
};

/// The shape is in the world. Its op gives the colour.
void drawGhost(const View& view, const Shape& shape, Ghost ghost);
ImU32 colorOf(ShapeOp op);

}  // namespace fieldwalk::viewer
