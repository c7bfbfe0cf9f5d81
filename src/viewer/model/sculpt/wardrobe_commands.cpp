#include "model/sculpt/wardrobe_commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/item_file.hpp"
#include "fieldwalk/io/platform.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "model/presets.hpp"

namespace fieldwalk::viewer {

namespace {

/// `then` runs once an imported item is kept, which may be after the user has agreed to replace another.
void keep(Studio& studio, const Item& item, const std::string& verb, const Action& then) {
    const auto write = [&studio, item, verb, then](bool replace) {
        const std::filesystem::path file = keepItem(item, studio.itemFolder, replace);
        studio.wardrobe.add(item);
        if (then)
            then();
        else
            studio.afterSaving(file);
        studio.notices.tell(fmt::format("{} {}", verb, (kInBrowser ? file.filename() : file).string()));
    };
    const Item* old = studio.wardrobe.find(item.name);
    if (!old || *old == item || Wardrobe::builtIn().find(item.name)) return write(false);
    studio.notices.post({fmt::format("You already have an item called {}.", item.name), true, "Replace it",
                         [&studio, write] { studio.attempt([&] { write(true); }); }},
                        Topic::General);
}

void wear(Studio& studio, const Item& item) {
    Scene scene = studio.scene();
    if (studio.attempt([&] { studio.wardrobe.wear(scene, item); }))
        studio.edit(std::move(scene), "Put on " + item.name);
}

}  // namespace

void openWardrobe(Studio& studio, const std::filesystem::path& folder) {
    LoadedWardrobe loaded = loadWardrobe(folder);
    studio.wardrobe = std::move(loaded.wardrobe);
    studio.itemFolder = folder;
    if (!loaded.problems.empty())
        studio.notices.warn("An item of yours was left out. " + loaded.problems.front());
}

void toggleItem(Studio& studio, const Item& item) {
    studio.selection = {};
    if (!isWorn(studio.scene(), item.name)) return wear(studio, item);
    Scene scene = studio.scene();
    if (studio.attempt([&] { studio.wardrobe.takeOff(scene, item.name); }))
        studio.edit(std::move(scene), "Take off " + item.name);
}

std::vector<std::size_t> partsToSave(const Studio& studio) {
    const Parts& parts = studio.scene().parts;
    Selection selection = studio.selected();
    if (selection.scope == Scope::Shape) selection.scope = Scope::Part;
    const std::vector<int> selected = wholePartsOf(parts, selection);
    std::vector<std::size_t> chosen(selected.begin(), selected.end());
    for (std::size_t i = 0; i < parts.size() && selected.empty(); i++)
        if (itemNameOf(parts[i]).empty()) chosen.push_back(i);
    return chosen;
}

void saveItem(Studio& studio, const std::string& name, ItemKind kind) {
    studio.attempt([&] {
        if (trimmed(name).empty()) throw InputError("Give the item a name first");
        keep(studio, itemFromParts(studio.scene(), partsToSave(studio), std::string(trimmed(name)), kind),
             "Saved", {});
    });
}

void importItem(Studio& studio, const std::filesystem::path& file) {
    const Item item = readItem(file);
    keep(studio, item, "Imported as", [&studio, item] { wear(studio, item); });
}

void takeDroppedFile(Studio& studio, const std::filesystem::path& file) {
    if (studio.panel != "Dress" || lowerCaseExtension(file) != ".toml") return studio.openFile(file);
    studio.attempt(
        [&] {
            const Scene scene = readScene(file);
            if (!scene.parts.empty() && scene == Scene{.parts = scene.parts})
                importItem(studio, file);
            else
                studio.openFile(file);
        },
        Topic::SceneFile);
}

void becomeCastMember(Studio& studio, const std::string& name) {
    studio.selection = {};
    studio.attempt([&] { studio.edit(wholePreset(studio.scene(), name), "Become the " + name); });
}

void rollCharacter(Studio& studio, std::uint32_t seed) {
    studio.selection = {};
    studio.attempt([&] { studio.edit(surpriseCharacter(seed, studio.scene(), studio.locks), "Surprise"); });
}

}  // namespace fieldwalk::viewer
