// The lessons' diagrams. Their distances are the shaders' own functions, compiled as C++.
#pragma once

#include "lessons/sketch.hpp"
#include "model/lessons/classroom.hpp"

namespace fieldwalk::viewer {

/// Two shapes or two cones, beside the graph of their distances along a line between them.
void drawSminDiagram(const Classroom& room, FieldMap& map, Box box);
void drawRayDiagram(Classroom& room, FieldMap& map, Box box);
/// The link's own plane, and how one point is measured there.
void drawLinkDiagram(Classroom& room, FieldMap& map, Box box);
/// A limb's cross-section, and the two ways to shade it.
void drawDomeDiagram(Classroom& room, Box box);

}  // namespace fieldwalk::viewer
