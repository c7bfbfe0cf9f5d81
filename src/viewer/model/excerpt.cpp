#include "model/excerpt.hpp"

#include <algorithm>

#include "fieldwalk/assets/embedded.hpp"

namespace fieldwalk::viewer {

std::vector<SourceLine> linesOf(const Excerpt& excerpt) {
    constexpr auto kNowhere = std::string_view::npos;
    constexpr std::string_view kEmptyMacro = "SHARED ";
    const auto files = embeddedFiles();
    const auto file = std::ranges::find(files, excerpt.path, &EmbeddedFile::path);
    if (file == files.end()) return {};
    std::vector<SourceLine> lines;
    std::size_t indent = 0;
    std::string_view rest = file->text;
    for (int number = 1; !rest.empty(); number++) {
        std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (lines.empty()) {
            if (line.find(excerpt.first) == kNowhere) continue;
            indent = line.find_first_not_of(' ');
        }
        const bool isLast =
            excerpt.last.empty() ? line.find('}') == indent : line.find(excerpt.last) != kNowhere;
        line.remove_prefix(std::min({indent, line.find_first_not_of(' '), line.size()}));
        if (line.starts_with(kEmptyMacro)) line.remove_prefix(kEmptyMacro.size());
        lines.push_back({number, line, line.find(excerpt.lit) != kNowhere});
        if (isLast) return lines;
    }
    return {};
}

}  // namespace fieldwalk::viewer
