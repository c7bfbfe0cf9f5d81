// Editing the sequence. The step being edited is `MoveTool::step`.
#pragma once

#include <optional>

#include "fieldwalk/motion/sequence.hpp"

namespace fieldwalk::viewer {

class Studio;

/// Null unless the Moves panel is open on the sequence. It lasts until the next edit.
const Sequence* editedSequence(const Studio& studio);
/// The scene must have steps.
std::size_t selectedStep(const Studio& studio);
/// Seconds from the start: where the step begins and ends.
glm::dvec2 spanOfStep(const Sequence& sequence, std::size_t step);

/// After the selected one; a scene's first step starts its sequence, which then plays.
void addStep(Studio& studio, const std::string& move);
void removeStep(Studio& studio);
void setStepMove(Studio& studio, const std::string& move);

// Parts of a drag.
void dragStepLength(Studio& studio, double seconds);
void dragStepTo(Studio& studio, std::size_t place);

}  // namespace fieldwalk::viewer
