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

bool isDigit(char c) { return std::isdigit(static_cast<unsigned char>(c)) != 0; }

/// "0.50f" as ".50", and "1.0" as "1.".
std::string_view tightNumber(std::string_view number) {
    if (number.ends_with('f')) number.remove_suffix(1);
    if (number.ends_with(".0")) return number.substr(0, number.size() - 1);
    return number.substr(number.starts_with("0.") ? 1 : 0);
}

std::string tightCode(std::string_view code) {
    std::string text;
    for (std::size_t i = 0; i < code.size();) {
        std::size_t end = i + 1;
        const auto isInToken = [&](char c) { return isInWord(c) || (isDigit(code[i]) && c == '.'); };
        while (isInWord(code[i]) && end < code.size() && isInToken(code[end])) end++;
        const char last = text.empty() ? ' ' : text.back(), next = end < code.size() ? code[end] : ' ';
        const bool parts =
            (isInWord(last) && isInWord(next)) || (last == next && (last == '-' || last == '+'));
        const std::string_view token = code.substr(i, end - i);
        if (token != " " || parts) text += isDigit(code[i]) ? tightNumber(token) : token;
        i = end;
    }
    return text;
}

/// "float a = 1; float b = 2;" as "float a = 1, b = 2;".
std::string withJoinedDeclarations(std::string_view code) {
    std::string text;
    std::string_view lastType;
    for (std::size_t start = 0; start < code.size();) {
        const std::size_t end = std::min(code.find_first_of(";{}", start), code.size() - 1) + 1;
        const std::string_view statement = code.substr(start, end - start);
        const std::size_t first = statement.find_first_not_of(' ');
        const std::string_view type = statement.substr(first, statement.find(' ', first) - first);
        const bool declares = statement.ends_with(';') && (type == "float" || type.starts_with("vec"));
        if (declares && type == lastType) text.back() = ',';
        text += statement.substr(declares && type == lastType ? first + type.size() : 0);
        lastType = declares ? type : "";
        start = end;
    }
    return text;
}

/// A variable is a name in lower case that is not called, not a member, not global and not a word of the
/// language.
std::string withLetters(std::string_view function, const std::set<std::string_view>& globals) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static const std::set<std::string_view> kKeywords{"bool",  "break", "const", "continue", "do",   "else",
                                                      "false", "float", "for",   "if",       "in",   "inout",
                                                      "int",   "mat2",  "mat3",  "mat4",     "out",  "return",
                                                      "true",  "vec2",  "vec3",  "vec4",     "void", "while"};
    std::vector<std::string_view> variables;
    std::string text;
    const char* copied = function.data();
    forEachWord(function, [&](std::string_view word, std::string_view rest) {
        const bool isMember = word.data() > function.data() && word.data()[-1] == '.';
        const bool isConstant =
            word.size() > 1 && word[0] == 'k' && std::isupper(static_cast<unsigned char>(word[1])) != 0;
        if (std::islower(static_cast<unsigned char>(word[0])) == 0 || isMember || isConstant ||
            rest.starts_with('(') || kKeywords.contains(word) || globals.contains(word))
            return;
        const auto index = std::size_t(std::ranges::find(variables, word) - variables.begin());
        if (index == variables.size()) variables.push_back(word);
        text.append(copied, word.data())
            .append(1 + index / kLetters.size(), kLetters[index % kLetters.size()]);
        copied = rest.data();
    });
    return text.append(copied, function.data() + function.size());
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
    constexpr std::size_t kIndent = 4, kLineWidth = 130;
    std::string text;
    std::size_t lineStart = 0;
    bool isUnfinished = false;
    constexpr std::string_view kConst = "const ";
    std::string_view lastType;
    for (const std::string_view line : linesOf(source)) {
        const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
        const std::string_view rest = line.substr(spaces), code = rest.starts_with('#') ? "" : codeOf(rest);
        const std::string tight = tightCode(code).append(rest.substr(code.size()));
        // Constants of one type, in a row, are declared together.
        const std::string_view type =
            code.starts_with(kConst) ? code.substr(0, code.find(' ', kConst.size()) + 1) : "";
        const bool isAnother = !type.empty() && type == lastType;
        lastType = code == rest && code.ends_with(';') ? type : "";
        if (isAnother) {
            text.replace(text.size() - 2, 2, ",\n\t");
            lineStart = text.size();
            text.append(tight, type.size()).push_back('\n');
            isUnfinished = false;
            continue;
        }
        // A statement that was wrapped may now fit on its line.
        if (isUnfinished && text.size() - lineStart + tight.size() < kLineWidth) {
            text.pop_back();
        } else {
            lineStart = text.size();
            text.append(std::min(spaces / kIndent, kIndent + 1), '\t');
        }
        text.append(tight).push_back('\n');
        isUnfinished = code == rest && (code.ends_with(',') || code.ends_with('='));
    }
    return text;
}

std::string withMarkedCondensed(std::string_view source) {
    constexpr std::string_view kShared = "SHARED ";
    const std::vector<Declaration> declarations = declarationsOf(source);
    std::set<std::string_view> globals;
    std::string text;
    bool isMarked = false;
    for (const Declaration& declaration : declarations) {
        std::string_view code = declaration.code;
        if (code.find('{') == std::string_view::npos)
            forEachWord(code, [&](std::string_view word, std::string_view) {
                if (word.size() > 1) globals.insert(word);
            });
        if (const std::string_view first = declaration.lines.front();
            first == "// @condense" || first == "// @end") {
            isMarked = first != "// @end";
            if (!isMarked) text += '\n';
        } else if (!isMarked) {
            for (const std::string_view line : declaration.lines) text.append(line).push_back('\n');
        } else if (!code.empty()) {
            if (code.starts_with(kShared)) code.remove_prefix(kShared.size());
            text +=
                withJoinedDeclarations(code.ends_with('}') ? withLetters(code, globals) : std::string(code)) +
                '\n';
        }
    }
    return text;
}

}  // namespace fieldwalk
