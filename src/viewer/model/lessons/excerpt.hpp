// A few lines of the program's own source, as it was built.
#pragma once

#include <string_view>
#include <vector>

namespace fieldwalk::viewer {

struct Excerpt {
    std::string_view path;   ///< of an embedded file
    std::string_view first;  ///< text in its first line
    std::string_view last;   ///< text in its last line; empty for the end of the block that the first opens
    std::string_view lit;    ///< text in the lines that matter most
};

struct SourceLine {
    int number;
    std::string_view text;  ///< less the first line's indent
    bool isLit;
};

/// Empty where the file has no such lines.
std::vector<SourceLine> linesOf(const Excerpt& excerpt);

}  // namespace fieldwalk::viewer
