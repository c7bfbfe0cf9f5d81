// Ready-made parts. Wearing an item copies its parts into the scene, named ITEM/PART, where they are edited
// and saved like any others. Failures throw InputError and leave the scene as it was.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

/// A figure wears one item of each kind, and any number of `Other`.
// clang-format off
enum class ItemKind { Hair, Hat, Ears, Horns, Nose, Beard, Glasses, Neck, Top, Shoulders, Hands, Belt, Skirt,
                      Back, Tail, Boots, Held, Offhand, Other };
inline constexpr auto kItemKindNames = std::to_array<std::string_view>(
    {"hair", "hat", "ears", "horns", "nose", "beard", "glasses", "neck", "top", "shoulders", "hands", "belt",
     "skirt", "back", "tail", "boots", "held", "offhand", "other"});
// clang-format on

struct Item {
    std::string name;
    ItemKind kind = ItemKind::Other;
    std::string about;  ///< one line
    /// What is hidden while this is worn: a kind ("ears"), or the parts of one name in a kind ("hair/top").
    std::vector<std::string> covers;
    std::vector<PartDesign> parts;

    bool operator==(const Item&) const = default;
};

/// An item's file is a scene with an `[item]` table. `source` names the text in messages.
Item itemFromToml(std::string_view toml, const std::string& name, const std::string& source);
std::string itemToToml(const Item& item);

/// The scene's parts at these indices, with the parts that they are on and those that are on them.
Item itemFromParts(const Scene& scene, std::span<const std::size_t> parts, const std::string& name,
                   ItemKind kind);

/// The name of the item that a part came with; empty for a part of the user's own.
std::string_view itemNameOf(const PartDesign& part);
/// The rest of the part's name.
std::string_view nameWithinItem(const PartDesign& part);
bool isWorn(const Scene& scene, std::string_view itemName);

class Wardrobe {
public:
    static const Wardrobe& builtIn();

    /// By kind, and then by name.
    std::span<const Item> items() const { return items_; }
    std::span<const Item> itemsOf(ItemKind kind) const;
    /// Ignores letter case. Null where there is none.
    const Item* find(std::string_view name) const;
    /// As `find`, but throws, naming the nearest.
    const Item& at(std::string_view name) const;
    /// Takes the place of an item of the same name.
    void add(Item item);

    /// Takes off any other of its kind. The item need not be in this wardrobe.
    void wear(Scene& scene, const Item& item) const;
    /// Parts of the user's own that were on it move to its host.
    void takeOff(Scene& scene, std::string_view itemName) const;

private:
    std::vector<Item> items_;
};

/// For a thumbnail: a plain figure in the colours of `scene`, wearing the item, with the camera on it.
Scene showcaseOf(const Item& item, const Scene& scene = {});

}  // namespace fieldwalk
