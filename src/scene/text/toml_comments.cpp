#include "fieldwalk/scene/toml_comments.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include <toml++/toml.h>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

struct TomlLine {
    std::string_view code, comment;

    bool isBlank() const { return trimmed(code).empty() && comment.empty(); }
    bool isComment() const { return trimmed(code).empty() && !comment.empty(); }
};

/// Just past the string that opens at `at`.
std::size_t endOfString(std::string_view text, std::size_t at) {
    const char quote = text[at];
    const bool isLong = text.substr(at, 3) == std::string(3, quote);
    const std::string_view fence = text.substr(at, isLong ? 3 : 1);
    for (at += fence.size(); at < text.size() && !text.substr(at).starts_with(fence); at++)
        if (quote == '"' && text[at] == '\\') at++;
    // A long string may end in quotes of its own.
    return std::min(isLong ? text.find_first_not_of(quote, at) : at + 1, text.size());
}

/// Counted from 0. The parser drops comments, so they are found here.
std::vector<TomlLine> linesOfToml(std::string_view text) {
    text = withoutByteOrderMark(text);
    std::vector<TomlLine> lines;
    std::size_t at = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        for (at = std::max(at, start); at < end && text[at] != '#';)
            at = text[at] == '"' || text[at] == '\'' ? endOfString(text, at) : at + 1;
        const std::size_t split = std::min(at, end);
        lines.push_back({text.substr(start, split - start), trimmed(text.substr(split, end - split))});
        start = end + 1;
    }
    return lines;
}

using NodesByKey = std::vector<std::pair<std::string, const toml::node*>>;

/// Every table, list and value under `table` by its dotted key, each table before what it holds.
void listNodes(const toml::table& table, const std::string& prefix, NodesByKey& nodes) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + lowerCase(trimmed(name.str()));
        nodes.emplace_back(key, &node);
        if (const toml::table* inner = node.as_table()) listNodes(*inner, key + '.', nodes);
    }
}

/// The same for 1 and 1.0.
std::string spellingOf(const toml::node& node) {
    if (const auto number = node.value<double>()) return std::to_string(*number);
    if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
    std::string text = lowerCase(node.value_or(std::string()));
    if (const toml::array* array = node.as_array())
        for (const toml::node& element : *array) text += spellingOf(element) + ',';
    if (const toml::table* table = node.as_table())
        for (const auto& [name, value] : *table) text += spellingOf(value) + ';';
    return text;
}

/// A hash of each key with its value, sorted. A name counts for more than everything else.
std::vector<std::size_t> traitsOf(const toml::node& item) {
    constexpr std::size_t kWeightOfName = 16;
    std::vector<std::size_t> traits;
    for (const auto& [name, value] : *item.as_table()) {
        const std::string key = lowerCase(name.str());
        traits.insert(traits.end(), key == "name" ? kWeightOfName : 1,
                      std::hash<std::string>()(key + '=' + spellingOf(value)));
    }
    std::ranges::sort(traits);
    return traits;
}

/// For each earlier item, the fresh one that it has become, if any. The most alike are paired first.
std::vector<const toml::table*> successorsOf(const toml::array& earlier, const toml::array& fresh) {
    std::vector<std::vector<std::size_t>> freshTraits;
    for (const toml::node& item : fresh) freshTraits.push_back(traitsOf(item));
    std::vector<std::tuple<int, int, int, int>> pairs;  // minus the likeness, the distance, and the two
    std::vector<std::size_t> shared;
    for (int i = 0; i < std::ssize(earlier); i++) {
        const std::vector<std::size_t> traits = traitsOf(earlier[i]);
        for (int j = 0; j < std::ssize(fresh); j++) {
            shared.clear();
            std::ranges::set_intersection(traits, freshTraits[j], std::back_inserter(shared));
            if (!shared.empty() || i == j) pairs.emplace_back(-int(shared.size()), std::abs(i - j), i, j);
        }
    }
    std::ranges::sort(pairs);
    std::vector<const toml::table*> successors(earlier.size());
    std::vector<bool> taken(fresh.size());
    for (const auto& [likeness, distance, i, j] : pairs)
        if (!successors[i] && !taken[j]) {
            successors[i] = fresh[j].as_table();
            taken[j] = true;
        }
    return successors;
}

/// From each earlier line on which something begins, to the fresh line that holds it.
class LineMap {
public:
    static constexpr int kGone = -1;

    LineMap(const toml::table& earlier, const toml::table& fresh) { pair(earlier, &fresh, kGone); }

    const std::map<int, int>& lines() const { return lines_; }

private:
    static int lineOf(const toml::node& node) { return int(node.source().begin.line) - 1; }

    /// A key that `fresh` leaves out goes to `home`, the line of its item.
    void pair(const toml::table& earlier, const toml::table* fresh, int home) {
        NodesByKey old, now;
        listNodes(earlier, "", old);
        if (fresh) listNodes(*fresh, "", now);
        for (const auto& [key, node] : old) {
            const auto found = std::ranges::find(now, key, &NodesByKey::value_type::first);
            const toml::node* twin = found == now.end() ? nullptr : found->second;
            if (twin)
                lines_[lineOf(*node)] = lineOf(*twin);
            else
                lines_.emplace(lineOf(*node), home);
            if (node->is_array_of_tables()) pairItems(*node->as_array(), twin, home);
        }
    }

    void pairItems(const toml::array& earlier, const toml::node* fresh, int home) {
        const auto successors = fresh && fresh->is_array_of_tables()
                                    ? successorsOf(earlier, *fresh->as_array())
                                    : std::vector<const toml::table*>(earlier.size());
        for (std::size_t i = 0; i < earlier.size(); i++) {
            const int line = successors[i] ? lineOf(*successors[i]) : home;
            lines_[lineOf(earlier[i])] = line;
            pair(*earlier[i].as_table(), successors[i], line);
        }
    }

    std::map<int, int> lines_;
};

using CommentLines = std::vector<std::string_view>;

struct CommentPlaces {
    struct Around {
        CommentLines above, beside, below;
    };

    CommentLines top, bottom;
    std::map<int, Around> byLine;
};

/// Comments that fill their lines belong to what follows them, unless they only touch what is before them.
CommentPlaces placeComments(const std::vector<TomlLine>& lines, const std::map<int, int>& anchors) {
    CommentPlaces places;
    const auto around = [&](int line, CommentLines CommentPlaces::Around::*side) -> CommentLines& {
        return line == LineMap::kGone ? places.bottom : places.byLine[line].*side;
    };
    const int count = int(lines.size());
    for (int i = 0; i < count; i++) {
        if (lines[i].comment.empty()) continue;
        const auto next = anchors.upper_bound(i);
        const bool isFirst = next == anchors.begin();
        if (!lines[i].isComment()) {
            (isFirst ? places.top : around(std::prev(next)->second, &CommentPlaces::Around::beside))
                .push_back(lines[i].comment);
            continue;
        }
        int end = i;
        while (end < count && lines[end].isComment()) end++;
        const bool touchesNext = next != anchors.end() && next->first == end;
        CommentLines* place = &places.bottom;
        if (isFirst && !touchesNext)
            place = &places.top;
        else if (!touchesNext && !lines[i - 1].isBlank())
            place = &around(std::prev(next)->second, &CommentPlaces::Around::below);
        else if (next != anchors.end())
            place = &around(next->second, &CommentPlaces::Around::above);
        for (; i < end; i++) place->push_back(lines[i].comment);
        i--;
    }
    return places;
}

std::string withCommentsPlaced(const std::vector<TomlLine>& lines, CommentPlaces places) {
    std::string text;
    const auto write = [&text](const CommentLines& comments, std::string_view indent = {}) {
        for (const std::string_view comment : comments) text.append(indent).append(comment) += '\n';
    };
    for (int i = 0; i < std::ssize(lines); i++) {
        const std::string_view code = lines[i].code, indent = code.substr(0, code.find_first_not_of(' '));
        if (!code.empty() && !places.top.empty()) {
            write(std::exchange(places.top, {}));
            text += '\n';
        }
        auto& [above, beside, below] = places.byLine[i];
        // Several lines may have become one, which has room for one comment.
        const std::string own = beside.empty() ? "" : "  " + std::string(beside.back());
        if (!beside.empty()) above.insert(above.end(), beside.begin(), beside.end() - 1);
        write(above, indent);
        text.append(code).append(lines[i].comment).append(own) += '\n';
        write(below, indent);
        const bool touchesNext =
            i + 1 < std::ssize(lines) && !lines[i + 1].isBlank() && lines[i + 1].code != "]";
        if (!below.empty() && touchesNext) text += '\n';
    }
    if (!places.bottom.empty()) text += '\n';
    write(places.bottom);
    return text;
}

}  // namespace

std::string withCommentsOf(std::string_view earlier, std::string_view fresh) {
    const std::vector<TomlLine> freshLines = linesOfToml(fresh);
    std::vector<TomlLine> lines = linesOfToml(earlier);
    for (const TomlLine& own : freshLines)
        if (own.isComment())
            for (TomlLine& line : lines)
                if (line.comment == own.comment) line.comment = {};
    if (std::ranges::all_of(lines, [](const TomlLine& line) { return line.comment.empty(); }))
        return std::string(fresh);
    try {
        const LineMap map(toml::parse(earlier), toml::parse(fresh));
        return withCommentsPlaced(freshLines, placeComments(lines, map.lines()));
    } catch (const toml::parse_error&) {
        return std::string(fresh);
    }
}

}  // namespace fieldwalk
