// What the user can ask of the selection. Each change is one undo step, and a refusal is
// shown as a notice. With no part selected, those that need one do nothing.
#pragma once

#include "model/studio.hpp"

namespace fieldwalk::viewer {

using PartsChange = std::function<Selection(Parts&, const Selection&)>;

/// `dragging` makes it part of the drag's undo step.
bool changeParts(Studio& studio, const std::string& label, const PartsChange& change, bool dragging = false);

void deleteSelection(Studio& studio);
void duplicateSelection(Studio& studio);
void reorderSelection(Studio& studio, int way, bool dragging = false);
void toggleHidden(Studio& studio);
void copySelection(Studio& studio);
void pasteSelection(Studio& studio);
/// Of the selected part, or else of the shapes to come.
bool mirrorIsOn(const Studio& studio);
void toggleMirror(Studio& studio);
/// It stays in hand until it is used, or a click misses the figure.
void chooseTool(Studio& studio, ShapeKind kind);
/// The camera on the selected parts; on the whole figure where there are none, or it is already there.
void frameSelection(Studio& studio);

}  // namespace fieldwalk::viewer
