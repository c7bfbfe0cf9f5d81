#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fieldwalk {

/// ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string_view withoutByteOrderMark(std::string_view text);
/// What lies between the separators. There is always one piece more than there are of those.
std::vector<std::string_view> splitAt(std::string_view text, char separator);
/// Without their line feeds. A last line need not have one.
std::vector<std::string_view> linesOf(std::string_view text);
/// Such as "a, b and 3 more".
std::string someOf(std::span<const std::string> names, std::size_t mostNamed);

/// Whether two names differ only in the case of ASCII letters, or in spaces around them.
bool sameName(std::string_view a, std::string_view b);

/// As much of a bad key or value as a message should repeat.
std::string abridged(std::string_view text);

/// How many letters must be added, dropped or changed to turn one into the other.
std::size_t editDistance(std::string_view a, std::string_view b);

/// The number that the whole text spells, with a decimal point whatever the locale.
std::optional<double> parseNumber(std::string_view text);

}  // namespace fieldwalk
