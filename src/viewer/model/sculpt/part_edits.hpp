// Changes to the list of parts. Each takes a selection of parts, and returns what is selected afterwards.
// They throw InputError where the change makes no sense; limits are left to `validate`.
#pragma once

#include "fieldwalk/scene/scene.hpp"
#include "model/sculpt/selection.hpp"

namespace fieldwalk::viewer {

/// `wanted`, with a number after it where a part or a cone has that name.
std::string unusedName(const Parts& parts, std::string_view wanted);

Selection renamePart(Parts& parts, Selection selection, std::string_view name);
Selection deleteSelected(Parts& parts, const Selection& selection);
/// The copy lies a little to one side.
Selection duplicateSelected(Parts& parts, const Selection& selection);
/// One place up (-1) or down (1), among a part's shapes or the parts that share a host.
Selection reorderSelected(Parts& parts, Selection selection, int way);

bool isHidden(const Parts& parts, const Selection& selection);
void setHidden(Parts& parts, const Selection& selection, bool hidden);
bool isMirrored(const Parts& parts, const Selection& selection);
/// A shape's mirror is its part's.
void setMirrored(Parts& parts, const Selection& selection, bool mirrored);
/// A part whose first shape no longer adds is merged, so that the shape acts on its host.
void setOp(PartDesign& part, int shape, ShapeOp op);
/// The shape keeps about the room that it takes.
void setKind(ShapeDesign& shape, ShapeKind kind);

/// As a scene file of those parts alone.
std::string copySelected(const Parts& parts, const Selection& selection);
/// Adds the parts of any scene's text: on the selected cone, where there is one. A lone shape joins the
/// selected part.
Selection pasteParts(Parts& parts, const Selection& selection, std::string_view text);

}  // namespace fieldwalk::viewer
