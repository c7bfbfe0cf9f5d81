// The rows that the export panel is made of. Each is a control named "export." and its label in lower case.
#pragma once

#include "panels/panel.hpp"

namespace fieldwalk::viewer {

/// Takes a row, writes the label at its left, and returns the rest.
Box labelledRow(std::string_view label);

/// A whole number to type, shown as `shown`. One out of range is refused with a notice.
std::optional<int> numberRow(Studio& studio, const std::string& label, const std::string& shown,
                             std::string_view unit, ivec2 range);

/// A number that the export chooses while it is "auto". Returns whether it was typed.
template <typename Number>
bool autoNumberRow(Studio& studio, const std::string& label, std::optional<Number>& number,
                   std::string_view unit, double least, double most);

void switchRow(const std::string& label, bool& on, std::string_view help);

}  // namespace fieldwalk::viewer
