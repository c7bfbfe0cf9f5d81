#include "fieldwalk/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include <fast_float/fast_float.h>

namespace fieldwalk {
namespace {

char lowerLetter(char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; }

}  // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1)
        pieces.push_back(text.substr(start, text.find(separator, start) - start));
    return pieces;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines = splitAt(text, '\n');
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::string someOf(std::span<const std::string> names, std::size_t mostNamed) {
    std::string text;
    for (std::size_t i = 0; i < std::min(names.size(), mostNamed); i++)
        text.append(i > 0 ? ", " : "") += names[i];
    if (names.size() > mostNamed) text += " and " + std::to_string(names.size() - mostNamed) + " more";
    return text;
}

bool sameName(std::string_view a, std::string_view b) {
    return std::ranges::equal(trimmed(a), trimmed(b), {}, lowerLetter, lowerLetter);
}

std::string abridged(std::string_view text) {
    constexpr std::size_t kLongestShown = 60;
    std::size_t end = std::min({kLongestShown, text.find('\0'), text.size()});
    // Not in the middle of a UTF-8 letter.
    while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80) end--;
    return std::string(text.substr(0, end)) + (end < text.size() ? "..." : "");
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); j++) {
            const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])});
            diagonal = std::exchange(row[j], best);
        }
    }
    return row.back();
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    // Only some versions of the library report a number too large for a double.
    if (std::isinf(number) && text.find_first_of("nN") == text.npos) return std::nullopt;
    return number;
}

}  // namespace fieldwalk
