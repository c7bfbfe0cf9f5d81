// The parts of the Moves panel.
#pragma once

#include "ui/panel_rows.hpp"

namespace fieldwalk::viewer {

/// A button for each move. Returns the one clicked.
std::optional<std::string> moveGrid(const std::string& name, const std::vector<std::string>& moves,
                                    std::string_view lit);

void drawKeyedDetails(Studio& studio);
void drawStepDetails(Studio& studio);

}  // namespace fieldwalk::viewer
