#include "fieldwalk/io/palette_file.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kLargestPaletteFile = 1 << 20;

std::optional<Rgba> hexPaletteColor(std::string_view line) {
    if (line.starts_with('#')) line.remove_prefix(1);
    unsigned rgb = 0;
    const char* end = line.data() + line.size();
    if (line.size() != 6 || std::from_chars(line.data(), end, rgb, 16).ptr != end) return std::nullopt;
    return Rgba(rgb >> 16, rgb >> 8 & 255, rgb & 255, 255);
}

/// The colour's name may follow its numbers.
std::optional<Rgba> gimpPaletteColor(const std::string& line, int channels) {
    std::istringstream words(line);
    Rgba color(255);
    for (int channel = 0; channel < channels; channel++) {
        std::string word;
        words >> word;
        const double value = parseNumber(word).value_or(-1);
        if (!(value >= 0 && value <= 255) || value != std::floor(value)) return std::nullopt;
        color[channel] = std::uint8_t(value);
    }
    return color;
}

bool isGimpHeading(std::string_view line) {
    const auto starts = {"#", "gimp palette", "name:", "columns:", "channels:"};
    return std::ranges::any_of(starts, [line](const char* start) { return line.starts_with(start); });
}

}  // namespace

std::vector<Rgba> readPalette(const std::filesystem::path& path) {
    const std::string extension = lowerCaseExtension(path);
    const bool isGimp = extension == ".gpl";
    if (!isGimp && extension != ".hex")
        throw InputError(
            fmt::format("{} is not a palette: the name must end in .gpl or .hex", path.string()));
    std::string text(withoutByteOrderMark(readFile(path, kLargestPaletteFile)));
    if (text.find('\0') != std::string::npos)
        throw InputError(fmt::format("{} is not plain text; save it as UTF-8", path.string()));
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');

    std::vector<Rgba> colors;
    int number = 0, channels = 3;
    for (const std::string_view raw : linesOf(text)) {
        number++;
        const std::string line = lowerCase(trimmed(raw));
        // Aseprite's addition.
        if (line.starts_with("channels:") && line.ends_with("rgba")) channels = 4;
        if (line.empty() || (isGimp && isGimpHeading(line))) continue;
        const std::optional<Rgba> color = isGimp ? gimpPaletteColor(line, channels) : hexPaletteColor(line);
        if (!color)
            throw InputError(fmt::format("{}:{}: expected a colour such as {}, not \"{}\"", path.string(),
                                         number, isGimp ? "255 128 0" : "ff8000", abridged(trimmed(raw))));
        if (color->a == 255 && std::ranges::count(colors, *color) == 0) colors.push_back(*color);
        if (std::ssize(colors) > kMostPaletteColors)
            throw InputError(fmt::format("{}:{}: a palette holds at most {} colours", path.string(), number,
                                         kMostPaletteColors));
    }
    if (colors.size() < 2) throw InputError(fmt::format("{} needs at least two colours", path.string()));
    return colors;
}

}  // namespace fieldwalk
