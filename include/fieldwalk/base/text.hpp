#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fieldwalk {

/// ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Whether two names differ only in the case of ASCII letters, or in spaces around them.
bool sameName(std::string_view a, std::string_view b);

/// As much of a bad key or value as a message should repeat.
std::string abridged(std::string_view text);

/// How many letters must be added, dropped or changed to turn one into the other.
std::size_t editDistance(std::string_view a, std::string_view b);

/// The number that the whole text spells, with a decimal point whatever the locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace fieldwalk
