#include "shader/glsl_trim.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <vector>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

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

bool isDigit(char c) { return std::isdigit(static_cast<unsigned char>(c)) != 0; }

/// "0.50f" as ".50", and "1.0" as "1.".
std::string_view tightNumber(std::string_view number) {
    if (number.ends_with('f')) number.remove_suffix(1);
    if (number.ends_with(".0")) return number.substr(0, number.size() - 1);
    return number.substr(number.starts_with("0.") ? 1 : 0);
}

std::string withTightNumbers(std::string_view code) {
    std::string text;
    for (std::size_t i = 0; i < code.size();) {
        std::size_t end = i + 1;
        const auto isInToken = [&](char c) { return isInWord(c) || (isDigit(code[i]) && c == '.'); };
        while (isInWord(code[i]) && end < code.size() && isInToken(code[end])) end++;
        const std::string_view token = code.substr(i, end - i);
        text += isDigit(code[i]) ? tightNumber(token) : token;
        i = end;
    }
    return text;
}

int bracketsOpenedBy(std::string_view code) {
    return int(std::ranges::count(code, '(') - std::ranges::count(code, ')'));
}

/// Drops the spaces beside arithmetic, and within brackets those beside commas and comparisons too. `depth`
/// counts the brackets that are open.
std::string tightCode(std::string_view code, int depth) {
    const bool isSignature = (code.ends_with('{') || code.ends_with('}')) && !code.starts_with("for ");
    std::string text;
    std::string_view last;
    for (std::size_t start = 0; start < code.size();) {
        const std::string_view piece = code.substr(start, code.find(' ', start) - start);
        const bool isInCall = depth > 0 && !isSignature;
        const auto isTight = [&](std::string_view sign) {
            return sign.size() == 1 &&
                   std::string_view(isInCall ? "*/+-<>" : "*/+-").find(sign) != std::string_view::npos;
        };
        const bool wouldMerge = last.ends_with('-') && piece.starts_with('-');
        if (start > 0 &&
            (wouldMerge || !(isTight(last) || isTight(piece) || (isInCall && last.ends_with(',')))))
            text += ' ';
        text += withTightNumbers(piece);
        depth += bracketsOpenedBy(piece);
        last = piece;
        start += piece.size() + 1;
    }
    return text;
}

bool isHeading(std::string_view line) { return line.starts_with("// ----"); }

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

std::string withSwitches(std::string_view source, const Switches& switches) {
    struct Block {
        bool isResolved, isKept;
    };
    std::string text;
    std::vector<Block> open;
    for (const std::string_view line : linesOf(source)) {
        bool isResolved = false;
        if (line.starts_with("#if")) {
            const auto named = switches.find(codeOf(line.substr(line.find(' ') + 1)));
            isResolved = named != switches.end();
            open.push_back({isResolved, !isResolved || named->second == line.starts_with("#ifdef ")});
        } else if (!open.empty() && (line.starts_with("#else") || line.starts_with("#endif"))) {
            isResolved = open.back().isResolved;
            if (isResolved) open.back().isKept = !open.back().isKept;
            if (line.starts_with("#endif")) open.pop_back();
        }
        if (!isResolved && std::ranges::all_of(open, &Block::isKept)) text.append(line).push_back('\n');
    }
    return text;
}

std::string withoutLibraryComments(std::string_view source) {
    std::string text;
    bool isLibrary = false;
    for (const std::string_view line : linesOf(source)) {
        if (line == "// @library" || line == "// @end")
            isLibrary = line != "// @end";
        else if (!isLibrary || line.empty() || isHeading(line))
            text.append(line).push_back('\n');
        else if (!codeOf(line).empty())
            text.append(codeOf(line)).push_back('\n');
    }
    return text;
}

std::string withoutUnused(std::string_view source) {
    std::vector<Declaration> declarations = declarationsOf(source);
    std::ranges::reverse(declarations);  // everything is declared before its use
    std::set<std::string_view> used{"main", "mainImage"};
    std::vector<std::string_view> kept;
    for (Declaration& declaration : declarations) {
        const std::vector<std::string_view> names = declaration.names();
        const bool isUsed =
            names.empty() || std::ranges::any_of(names, [&](auto name) { return used.contains(name); });
        if (isUsed)
            forEachWord(declaration.code,
                        [&](std::string_view word, std::string_view) { used.insert(word); });
        std::ranges::reverse(declaration.lines);
        for (const std::string_view line : declaration.lines)
            if (line.empty() ? !kept.empty() && !kept.back().empty() : isUsed) kept.push_back(line);
    }
    std::ranges::reverse(kept);
    std::string text;
    for (const std::string_view line : kept) text.append(line).push_back('\n');
    return text;
}

std::string tightened(std::string_view source) {
    constexpr std::string_view kShared = "SHARED ", kConst = "const ";
    constexpr std::size_t kIndent = 4, kLineWidth = 120;
    std::string text;
    std::size_t lineStart = 0, depth = 0;
    std::string_view openType;
    int brackets = 0;
    bool isUnfinished = false;
    for (std::string_view line : linesOf(source)) {
        if (line.starts_with(kShared)) line.remove_prefix(kShared.size());
        const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
        const std::string_view rest = line.substr(spaces), code = rest.starts_with('#') ? "" : codeOf(rest);
        const std::string_view remark =
            rest.substr(std::min(rest.find_first_not_of(' ', code.size()), rest.size()));
        std::string tight =
            tightCode(code, brackets).append(code.empty() || remark.empty() ? "" : " ").append(remark);
        // Constants of one type, in a row, are declared together.
        const std::string_view type =
            code.starts_with(kConst) ? code.substr(0, code.find(' ', kConst.size()) + 1) : "";
        if (!type.empty() && type == openType) {
            text.replace(text.size() - 2, 1, ",");
            tight.erase(0, type.size());
            isUnfinished = true;
        }
        if (!isUnfinished || !remark.empty()) openType = remark.empty() ? type : "";
        // A statement that was wrapped may now fit on its line.
        if (isUnfinished && text.size() - lineStart + tight.size() < kLineWidth) {
            text.pop_back();
            if (text.ends_with('=') || (text.ends_with(',') && brackets == 0)) text += ' ';
        } else {
            if (!isUnfinished) depth = spaces / kIndent;
            lineStart = text.size();
            text.append(depth + int(isUnfinished), '\t');
        }
        text.append(tight).push_back('\n');
        brackets += bracketsOpenedBy(code);
        isUnfinished = !code.empty() && remark.empty() &&
                       std::string_view(",=+*(").find(code.back()) != std::string_view::npos;
        if (!isUnfinished && !code.ends_with(';')) openType = {};
    }
    return text;
}

}  // namespace fieldwalk
