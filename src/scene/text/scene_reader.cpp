#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "text/item_text.hpp"

namespace fieldwalk {
namespace {

constexpr int kMostDots = 4000;  ///< outside numbers; a saved scene has a handful
constexpr int kDeepestKey = 4;

struct Entry {
    std::string key;
    const toml::node* node;

    unsigned line() const { return node->source().begin.line; }
};

const SettingList* listNamed(std::string_view key, std::span<const SettingList> lists) {
    const auto found = std::ranges::find(lists, lowerCase(trimmed(key)), &SettingList::key);
    return found == lists.end() ? nullptr : &*found;
}

void collect(const toml::table& table, const std::string& prefix, int depth,
             std::span<const SettingList> lists, std::vector<Entry>& entries) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (const auto* inner = node.as_table(); inner && depth < kDeepestKey && !listNamed(key, lists))
            collect(*inner, key + ".", depth + 1, lists, entries);
        else
            entries.push_back({key, &node});
    }
}

/// Every value and list with its dotted key, in the file's order.
std::vector<Entry> entriesOf(const toml::table& table, std::span<const SettingList> lists) {
    std::vector<Entry> entries;
    collect(table, "", 1, lists, entries);
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.node->source().begin; });
    return entries;
}

std::optional<double> numberIn(const toml::node& node) {
    if (const auto* number = node.as_floating_point()) return number->get();
    if (const auto* whole = node.as_integer()) return double(whole->get());
    return std::nullopt;
}

Value valueOf(const toml::node& node, const Setting& setting) {
    if (const auto number = numberIn(node)) return *number;
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* text = node.as_string()) return text->get();
    if (setting.kind != Kind::Vector)
        throw InputError(fmt::format("{} takes a single value: {}", setting.key, rangeText(setting)));
    const auto* array = node.as_array();
    if (!array || array->size() != 3 || !std::ranges::all_of(*array, &toml::node::is_number))
        throw InputError(fmt::format("{} takes three numbers, as in [0, 0.5, 1]", setting.key));
    Triple three{};
    for (std::size_t i = 0; i < 3; i++) three[i] = numberIn((*array)[i]).value_or(0);
    return three;
}

std::string wordOf(const Entry& entry) {
    if (const auto* text = entry.node->as_string()) return text->get();
    throw InputError(fmt::format("{} takes text in double quotes", entry.key));
}

std::vector<std::string> wordsOf(const Entry& entry) {
    const toml::array* array = entry.node->as_array();
    if (!array || !std::ranges::all_of(*array, &toml::node::is_string))
        throw InputError(fmt::format(R"({} takes a list of names, as in ["one", "another"])", entry.key));
    if (array->size() > kMostParts)
        throw InputError(
            fmt::format("{} has {} names, and the limit is {}", entry.key, array->size(), kMostParts));
    std::vector<std::string> words;
    for (const toml::node& word : *array) words.push_back(word.ref<std::string>());
    return words;
}

/// The parser's complaint, with the usual cause where it stumbled on a value.
std::string explained(const toml::parse_error& error, std::string_view toml) {
    for (unsigned line = 1; line < error.source().begin.line; line++) toml.remove_prefix(toml.find('\n') + 1);
    const std::size_t equals = toml.substr(0, toml.find('\n')).find('=');
    const bool inValue = equals < error.source().begin.column &&
                         error.description().find("redefine") == std::string_view::npos;
    return std::string(error.description()) +
           (inValue
                ? " (write numbers like 0.5, switches as true or false, and anything else in double quotes)"
                : "");
}

/// Each dot of a key nests a table, and the parser follows them by recursion. A dot that is followed by
/// digits and then the end of a value cannot be in the middle of a key.
int dotsOutsideNumbers(std::string_view toml) {
    int dots = 0;
    for (std::size_t at = toml.find('.'); at != toml.npos; at = toml.find('.', at + 1)) {
        const std::size_t end = toml.find_first_not_of("0123456789eE+-_ \t\r", at + 1);
        dots += end != toml.npos && std::string_view(",]}#\n").find(toml[end]) == toml.npos;
    }
    return dots;
}

class SceneReader {
public:
    SceneReader(const std::string& source, Scene& scene) : source_(source), scene_(scene) {}

    void read(std::string_view toml) {
        const toml::table table = parse(toml);
        std::vector<Entry> entries = entriesOf(table, allLists());
        // A newer format's keys are not worth reporting.
        std::erase_if(entries, [this](const Entry& entry) { return takeFormat(entry); });
        std::erase_if(entries, [this](const Entry& entry) { return takeWardrobeKey(entry); });
        apply(entries, nullptr);
        // An item may name one that comes later in the file.
        for (const ReadItem& item : items_) check(item);
        for (const Entry& entry : worn_)
            atLineOf(entry, [&] {
                for (const std::string& name : wordsOf(entry))
                    Wardrobe::builtIn().wear(scene_, Wardrobe::builtIn().at(name));
            });
    }

    /// What the text's `[item]` table says.
    const Item& label() const { return label_; }

private:
    using Lines = std::map<std::string_view, unsigned>;  ///< by the key of a row or list
    struct ReadItem {
        ListItem item;
        unsigned line;
        Lines lines;
    };

    [[noreturn]] void failAt(unsigned line, std::string_view why) const {
        throw InputError(fmt::format("{}:{}: {}", source_, line, why));
    }

    toml::table parse(std::string_view toml) const {
        if (dotsOutsideNumbers(toml) > kMostDots)
            throw InputError(fmt::format("{} is not a scene: it has more than {} dots outside numbers",
                                         source_, kMostDots));
        try {
            return toml::parse(toml);
        } catch (const toml::parse_error& error) {
            failAt(error.source().begin.line, explained(error, toml));
        }
    }

    bool takeFormat(const Entry& entry) const {
        if (lowerCase(entry.key) != "format") return false;
        const auto format = entry.node->value<std::int64_t>();
        if (!entry.node->is_number() || !format || *format < 1)
            failAt(entry.line(), "format must be a whole number from 1, without quotes");
        if (*format > kSceneFormat)
            failAt(entry.line(),
                   fmt::format("format {} is newer than this fieldwalk, which reads up to format {}", *format,
                               kSceneFormat));
        return true;
    }

    void atLineOf(const Entry& entry, const std::function<void()>& act) const {
        try {
            act();
        } catch (const InputError& error) {
            failAt(entry.line(), error.what());
        }
    }

    bool takeWardrobeKey(const Entry& entry) {
        const std::string key = lowerCase(entry.key);
        if (key == "wear") worn_.push_back(entry);
        if (!key.starts_with("item.")) return key == "wear";
        atLineOf(entry, [&] {
            if (key == "item.kind") {
                label_.kind = itemKindNamed(wordOf(entry));
            } else if (key == "item.about") {
                label_.about = wordOf(entry);
            } else if (key == "item.covers") {
                label_.covers = wordsOf(entry);
                for (const std::string& covered : label_.covers)
                    itemKindNamed(covered.substr(0, covered.find('/')));
            } else {
                throw InputError(fmt::format("unknown key '{}'; [item] takes kind, about and covers",
                                             abridged(entry.key)));
            }
        });
        return true;
    }

    /// The entries of the whole file, or of one item.
    Lines apply(const std::vector<Entry>& entries, const ListItem* item) {
        Lines lines;
        // TOML tells `Heads` from `heads`, and the table does not.
        const auto note = [&lines](std::string_view key, const Entry& entry) {
            if (const auto [first, isNew] = lines.emplace(key, entry.line()); !isNew)
                throw InputError(fmt::format("{} is already set on line {}", key, first->second));
        };
        for (const Entry& entry : entries) {
            const SettingList* list = listNamed(entry.key, item ? item->list().lists : allLists());
            try {
                if (list) {
                    note(list->key, entry);
                } else {
                    const Setting& row = findSetting(entry.key, item ? item->list().rows : allSettings());
                    note(row.key, entry);
                    const Setting setting = item ? item->setting(scene_, row) : row;
                    set(scene_, setting, valueOf(*entry.node, setting));
                }
            } catch (const InputError& error) {
                failAt(entry.line(), error.what());
            }
            if (list) readList(*list, entry, item);
        }
        return lines;
    }

    void readList(const SettingList& list, const Entry& entry, const ListItem* outer) {
        const std::string key = outer ? outer->key(scene_) + '.' + list.key : list.key;
        const toml::array* array = entry.node->as_array();
        if (!array || !std::ranges::all_of(*array, &toml::node::is_table))
            failAt(entry.line(), fmt::format("{0} must be a list of tables: write {1}", key,
                                             outer ? list.key + " = [ { ... } ]" : "[[" + key + "]]"));
        if (array->size() > list.most)
            failAt((*array)[list.most].source().begin.line,
                   fmt::format("{} has {} items, and the limit is {}", key, array->size(), list.most));
        const ItemIndex at = outer ? outer->index() : ItemIndex{};
        list.resize(scene_, at, 0);
        list.resize(scene_, at, array->size());
        for (std::size_t i = 0; i < array->size(); i++) {
            const ListItem item = outer ? outer->within(list, i) : ListItem(list, i);
            const std::size_t place = items_.size();
            items_.push_back({item, (*array)[i].source().begin.line});
            Lines lines = apply(entriesOf(*(*array)[i].as_table(), list.lists), &item);
            items_[place].lines = std::move(lines);
        }
    }

    void check(const ReadItem& read) const {
        for (const Setting& row : read.item.list().rows)
            if (row.required && !read.lines.contains(row.key))
                failAt(read.line, fmt::format("{}.{} is missing", read.item.key(scene_), row.key));
        try {
            read.item.check(scene_);
        } catch (const KeyError& error) {
            const auto line = read.lines.find(error.key());
            failAt(line == read.lines.end() ? read.line : line->second, error.what());
        }
    }

    const std::string& source_;
    Scene& scene_;
    std::vector<ReadItem> items_;
    std::vector<Entry> worn_;
    Item label_;
};

}  // namespace

Scene sceneFromToml(std::string_view toml, const std::string& source, Scene base) {
    SceneReader(source, base).read(toml);
    return base;
}

Item itemInToml(std::string_view toml, const std::string& source) {
    Scene scene;
    SceneReader reader(source, scene);
    reader.read(toml);
    Item item = reader.label();
    item.parts = std::move(scene.parts);
    return item;
}

}  // namespace fieldwalk
