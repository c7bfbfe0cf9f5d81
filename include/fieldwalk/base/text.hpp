#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fieldwalk {

/// ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The number that the whole text spells, with a decimal point whatever the locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace fieldwalk
