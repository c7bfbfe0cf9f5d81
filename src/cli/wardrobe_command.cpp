#include <fmt/format.h>
#include <fmt/ranges.h>

#include "command.hpp"
#include "fieldwalk/io/item_file.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk::cli {
namespace {

void printWardrobe(const Scene& scene) {
    const Wardrobe wardrobe = usersWardrobe();
    for (const Item& item : wardrobe.items())
        fmt::print("{:<10} {:<16} {}{}\n", kItemKindNames[std::size_t(item.kind)], item.name, item.about,
                   isWorn(scene, item.name) ? " (worn)" : "");
    fmt::print("\nThe cast, for --preset: {}\n", fmt::join(castNames(), ", "));
}

}  // namespace

Command wardrobeCommand() {
    return {"wardrobe",
            "List the items and the cast",
            {{"--import", "FILE.toml", "Add an item to your own wardrobe instead; may be repeated"}},
            [](const Arguments& arguments) {
                if (!arguments.has("--import")) return printWardrobe(arguments.scene());
                for (const std::string& file : arguments.all("--import"))
                    fmt::print("{}\n", keepItem(readItem(file), usualItemFolder()).string());
            }};
}

}  // namespace fieldwalk::cli
