#include "model/lessons/excerpt.hpp"

#include <algorithm>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk::viewer {

std::vector<SourceLine> linesOf(const Excerpt& excerpt) {
    constexpr auto kNowhere = std::string_view::npos;
    constexpr std::string_view kEmptyMacro = "SHARED ";
    std::vector<SourceLine> lines;
    std::size_t indent = 0;
    int number = 0;
    for (std::string_view line : fieldwalk::linesOf(embeddedText(excerpt.path))) {
        number++;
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
