#include "fieldwalk/scene/wardrobe.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

constexpr std::string_view kItemFolder = "assets/wardrobe/";

using Parts = std::vector<PartDesign>;

/// The names of the parts that the worn items hide. `extra` is an item that the wardrobe may lack.
std::set<std::string> coveredParts(const Wardrobe& wardrobe, const Parts& parts, const Item* extra) {
    const auto itemOf = [&](const PartDesign& part) {
        return extra && sameName(extra->name, itemNameOf(part)) ? extra : wardrobe.find(itemNameOf(part));
    };
    std::set<std::string> covers, covered;
    for (const PartDesign& part : parts)
        if (const Item* item = itemOf(part))
            for (const std::string& cover : item->covers) covers.insert(lowerCase(trimmed(cover)));
    for (const PartDesign& part : parts) {
        const Item* item = itemOf(part);
        if (!item) continue;
        const std::string kind(kItemKindNames[std::size_t(item->kind)]);
        if (covers.contains(kind) || covers.contains(kind + '/' + lowerCase(nameWithinItem(part))))
            covered.insert(part.name);
    }
    return covered;
}

/// Hides and shows only the parts whose cover has changed, so that the user's own choices stay.
void followCovers(Parts& parts, const std::set<std::string>& before, const std::set<std::string>& after) {
    for (PartDesign& part : parts)
        if (before.contains(part.name) != after.contains(part.name)) part.hidden = after.contains(part.name);
}

/// A part that was merged into one that goes has nothing left to sculpt, and goes with it.
Parts withoutItem(const Parts& parts, std::string_view itemName) {
    Parts left, gone;
    for (PartDesign part : parts) {
        const auto host = std::ranges::find_if(
            gone, [&](const PartDesign& other) { return sameName(other.name, part.on); });
        const bool losesHost = host != gone.end();
        if (losesHost) {
            part.on = host->on;
            part.along = host->along;
        }
        const bool goes = sameName(itemNameOf(part), itemName) || (losesHost && part.merge);
        (goes ? gone : left).push_back(std::move(part));
    }
    return left;
}

void appendItem(Parts& parts, const Item& item) {
    std::map<std::string, std::string> wornNames;
    for (PartDesign part : item.parts) {
        if (const auto host = wornNames.find(lowerCase(trimmed(part.on))); host != wornNames.end())
            part.on = host->second;
        std::string& wornName = wornNames[lowerCase(trimmed(part.name))];
        part.name = wornName = item.name + '/' + part.name;
        parts.push_back(std::move(part));
        try {
            checkPart(parts, parts.size() - 1);
        } catch (const KeyError& error) {
            throw KeyError("part." + wornName, error);
        }
    }
    if (parts.size() > kMostParts)
        throw InputError(fmt::format("{} takes the scene past its limit of {} parts", item.name, kMostParts));
}

}  // namespace

std::string_view itemNameOf(const PartDesign& part) {
    const std::size_t slash = part.name.find('/');
    return std::string_view(part.name).substr(0, slash == std::string::npos ? 0 : slash);
}

std::string_view nameWithinItem(const PartDesign& part) {
    return std::string_view(part.name).substr(itemNameOf(part).empty() ? 0 : itemNameOf(part).size() + 1);
}

bool isWorn(const Scene& scene, std::string_view itemName) {
    return !trimmed(itemName).empty() && std::ranges::any_of(scene.parts, [itemName](const PartDesign& part) {
        return sameName(itemNameOf(part), itemName);
    });
}

const Wardrobe& Wardrobe::builtIn() {
    static const Wardrobe kBuiltIn = [] {
        Wardrobe wardrobe;
        for (const std::string& name : embeddedNamesIn(kItemFolder)) {
            const std::string path = fmt::format("{}{}.toml", kItemFolder, name);
            wardrobe.add(itemFromToml(embeddedText(path), name, path));
        }
        return wardrobe;
    }();
    return kBuiltIn;
}

std::span<const Item> Wardrobe::itemsOf(ItemKind kind) const {
    return {std::ranges::lower_bound(items_, kind, {}, &Item::kind),
            std::ranges::upper_bound(items_, kind, {}, &Item::kind)};
}

const Item* Wardrobe::find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(items_, [name](const Item& item) { return sameName(item.name, name); });
    return found == items_.end() ? nullptr : &*found;
}

const Item& Wardrobe::at(std::string_view name) const {
    if (const Item* item = find(name)) return *item;
    const std::string wanted = lowerCase(abridged(name));
    const auto nearest = std::ranges::min_element(items_, {}, [&wanted](const Item& item) -> std::size_t {
        const std::string other = lowerCase(item.name);
        return other.find(wanted) != std::string::npos ? 0 : editDistance(wanted, other);
    });
    throw InputError(fmt::format("unknown item '{}'{}", abridged(name),
                                 nearest == items_.end() ? "" : "; the nearest is " + nearest->name));
}

void Wardrobe::add(Item item) {
    std::erase_if(items_, [&item](const Item& other) { return sameName(other.name, item.name); });
    const auto order = [](const Item& one) { return std::pair(one.kind, lowerCase(one.name)); };
    const auto place = std::ranges::lower_bound(items_, order(item), {}, order);
    items_.insert(place, std::move(item));
}

void Wardrobe::wear(Scene& scene, const Item& item) const {
    Parts parts = withoutItem(scene.parts, item.name);
    const std::set<std::string> before = coveredParts(*this, parts, nullptr);
    if (item.kind != ItemKind::Other)
        for (const Item& other : itemsOf(item.kind))
            if (isWorn(scene, other.name)) parts = withoutItem(parts, other.name);
    appendItem(parts, item);
    followCovers(parts, before, coveredParts(*this, parts, &item));
    scene.parts = std::move(parts);
}

void Wardrobe::takeOff(Scene& scene, std::string_view itemName) const {
    if (!isWorn(scene, itemName)) return;
    const std::set<std::string> before = coveredParts(*this, scene.parts, nullptr);
    scene.parts = withoutItem(scene.parts, itemName);
    followCovers(scene.parts, before, coveredParts(*this, scene.parts, nullptr));
}

}  // namespace fieldwalk
