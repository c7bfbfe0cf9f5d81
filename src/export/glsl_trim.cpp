#include "glsl_trim.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <vector>

namespace fieldwalk {
namespace {

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

std::string_view codeOf(std::string_view line) {
    line = line.substr(0, line.find("//"));
    return line.substr(0, line.find_last_not_of(" \r") + 1);
}

bool isInWord(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// Calls `visit(word, rest)` for each name, keyword and number.
template <typename Visit>
void forEachWord(std::string_view code, Visit visit) {
    for (auto start = code.begin(); (start = std::find_if(start, code.end(), isInWord)) != code.end();) {
        const auto end = std::find_if_not(start, code.end(), isInWord);
        visit(std::string_view(start, end), std::string_view(end, code.end()));
        start = end;
    }
}

/// Something at the top level, with the comment above it and the blank lines below it.
struct Declaration {
    std::vector<std::string_view> lines;
    std::string code;

    /// Of a function, a struct or constants; anything else has none.
    std::vector<std::string_view> names() const {
        std::vector<std::string_view> names;
        const bool isConstant = code.starts_with("const ");
        if (!isConstant && code.find('{') == std::string::npos) return names;
        forEachWord(code, [&](std::string_view word, std::string_view rest) {
            if (isConstant ? rest.starts_with(" =")
                           : names.empty() && (rest.starts_with('(') || rest.starts_with(" {")))
                names.push_back(word);
        });
        return names;
    }
};

std::vector<Declaration> declarationsOf(std::string_view source) {
    std::vector<Declaration> declarations;
    bool isOpen = false;
    std::ptrdiff_t depth = 0;
    for (const std::string_view line : linesOf(source)) {
        const std::string_view code = codeOf(line);
        if (declarations.empty() || (!isOpen && !line.empty())) declarations.emplace_back();
        declarations.back().lines.push_back(line);
        declarations.back().code += code;
        depth += std::ranges::count(code, '{') - std::ranges::count(code, '}');
        const bool ends = line.empty() || code.starts_with('#') || code.ends_with(';') || code.ends_with('}');
        isOpen = depth > 0 || !ends;
    }
    return declarations;
}

}  // namespace

std::string withSwitches(std::string_view source, const std::map<std::string, bool, std::less<>>& switches) {
    std::string text;
    bool isInBlock = false, isKept = true;
    for (const std::string_view line : linesOf(source)) {
        const auto named = switches.find(codeOf(line.substr(line.find(' ') + 1)));
        if ((line.starts_with("#ifdef ") || line.starts_with("#ifndef ")) && named != switches.end()) {
            isInBlock = true;
            isKept = named->second == line.starts_with("#ifdef ");
        } else if (isInBlock && line.starts_with("#endif")) {
            isInBlock = false;
            isKept = true;
        } else if (isKept) {
            text.append(line).push_back('\n');
        }
    }
    return text;
}

std::string bareCode(std::string_view source) {
    constexpr std::string_view kShared = "SHARED ";
    std::string text;
    for (const std::string_view line : linesOf(source)) {
        std::string_view code = codeOf(line);
        if (code.empty() && !line.empty()) continue;
        if (code.starts_with(kShared)) code.remove_prefix(kShared.size());
        const char* copied = code.data();
        forEachWord(code, [&](std::string_view word, std::string_view rest) {
            if (std::isdigit(static_cast<unsigned char>(word.front())) == 0 || word.back() != 'f') return;
            text.append(copied, &word.back());
            copied = rest.data();
        });
        text.append(copied, code.data() + code.size()).push_back('\n');
    }
    return text;
}

std::string withoutUnused(std::string_view source) {
    constexpr std::size_t kIndent = 4;
    const std::vector<Declaration> declarations = declarationsOf(source);
    std::set<std::string_view> used{"main", "mainImage"};
    std::vector<std::string_view> kept;  // backwards: everything is declared before its use
    for (auto declaration = declarations.rbegin(); declaration != declarations.rend(); ++declaration) {
        const std::vector<std::string_view> names = declaration->names();
        const bool isUsed =
            names.empty() || std::ranges::any_of(names, [&](auto name) { return used.contains(name); });
        if (isUsed)
            forEachWord(declaration->code,
                        [&](std::string_view word, std::string_view) { used.insert(word); });
        for (auto line = declaration->lines.rbegin(); line != declaration->lines.rend(); ++line)
            if (line->empty() ? !kept.empty() && !kept.back().empty() : isUsed) kept.push_back(*line);
    }
    std::string text;
    for (auto line = kept.rbegin(); line != kept.rend(); ++line) {
        // A line that is aligned with the one above takes no more than one that is nested deep.
        const std::size_t spaces = std::min(line->find_first_not_of(' '), line->size());
        text.append(std::min((spaces + kIndent - 1) / kIndent, kIndent), '\t')
            .append(line->substr(spaces))
            .push_back('\n');
    }
    return text;
}

}  // namespace fieldwalk
