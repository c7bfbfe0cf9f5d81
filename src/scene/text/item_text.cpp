// Items to and from text and scenes.
#include "text/item_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kLongestItemName = 40;  ///< bytes

/// The name is also a file's, on any system.
void checkItemName(std::string_view name) {
    const bool isPlain = std::ranges::none_of(name, [](unsigned char letter) {
        return letter < ' ' || std::string_view("/\\:*?\"<>|").find(char(letter)) != std::string_view::npos;
    });
    if (!isPlain || trimmed(name).empty() || name.front() == '.' || name.size() > kLongestItemName)
        throw InputError(
            fmt::format("an item's name takes 1 to {} letters, with no dot first and none of "
                        "/ \\ : * ? \" < > |, so \"{}\" will not do",
                        kLongestItemName, abridged(name)));
}

/// Parts that came with an item take back their names within it, unless one is taken, and what it covers.
void unwear(Item& item) {
    const std::string worn(itemNameOf(item.parts.front()));
    if (worn.empty()) return;
    std::vector<PartDesign> parts = item.parts;
    for (std::size_t i = 0; i < parts.size(); i++) {
        for (std::string* name : {&parts[i].name, &parts[i].on})
            if (name->starts_with(worn + '/')) name->erase(0, worn.size() + 1);
        try {
            checkPart(parts, i);
        } catch (const KeyError&) {
            return;
        }
    }
    item.parts = std::move(parts);
    if (const Item* original = Wardrobe::builtIn().find(worn); original && original->kind == item.kind)
        item.covers = original->covers;
}

}  // namespace

ItemKind itemKindNamed(std::string_view name) {
    const auto found = std::ranges::find(kItemKindNames, lowerCase(trimmed(name)));
    if (found == kItemKindNames.end())
        throw InputError(fmt::format("\"{}\" is no kind of item; the kinds are {}", abridged(name),
                                     fmt::join(kItemKindNames, ", ")));
    return ItemKind(found - kItemKindNames.begin());
}

Item itemFromToml(std::string_view toml, const std::string& name, const std::string& source) {
    checkItemName(name);
    Item item = itemInToml(toml, source);
    if (item.parts.empty()) throw InputError(fmt::format("{} is not an item: it has no [[part]]", source));
    item.name = trimmed(name);
    return item;
}

std::string itemToToml(const Item& item) {
    checkItemName(item.name);
    std::vector<std::string> covers;
    for (const std::string& covered : item.covers) covers.push_back(quotedToml(covered));
    return fmt::format("# An item for fieldwalk's wardrobe.\nformat = {}\n\n[item]\nkind = \"{}\"\n",
                       kSceneFormat, kItemKindNames[std::size_t(item.kind)]) +
           (item.about.empty() ? "" : fmt::format("about = {}\n", quotedToml(item.about))) +
           (covers.empty() ? "" : fmt::format("covers = [{}]\n", fmt::join(covers, ", "))) +
           listsToToml({.parts = item.parts});
}

Item itemFromParts(const Scene& scene, std::span<const std::size_t> parts, const std::string& name,
                   ItemKind kind) {
    checkItemName(name);
    const std::size_t count = scene.parts.size();
    std::vector<bool> taken(count);
    for (const std::size_t part : parts) taken.at(part) = true;
    for (std::size_t part = 0; part < count; part++)
        if (const int host = hostOf(scene.parts, part); host >= 0 && taken[host]) taken[part] = true;
    for (std::size_t part = count; part-- > 0;)
        if (const int host = hostOf(scene.parts, part); host >= 0 && taken[part]) taken[host] = true;

    Item item{.name = std::string(trimmed(name)), .kind = kind};
    for (std::size_t part = 0; part < count; part++)
        if (taken[part]) item.parts.push_back(scene.parts[part]);
    if (item.parts.empty()) throw InputError("an item needs at least one part");
    unwear(item);
    return item;
}

}  // namespace fieldwalk
