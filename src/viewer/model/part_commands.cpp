#include "model/part_commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/item_file.hpp"
#include "fieldwalk/io/platform.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "model/navigation.hpp"
#include "model/part_edits.hpp"
#include "model/presets.hpp"

namespace fieldwalk::viewer {
namespace {

void changeSelected(Studio& studio, std::string_view verb, const PartsChange& change, bool dragging = false) {
    const Selection selection = studio.selected();
    if (selection.part.empty()) return;
    changeParts(studio, fmt::format("{} {}", verb, titleOf(studio.scene().parts, selection)), change,
                dragging);
}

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

bool changeParts(Studio& studio, const std::string& label, const PartsChange& change, bool dragging) {
    studio.notices.dismiss(Topic::General);
    return studio.attempt([&] {
        Scene scene = studio.scene();
        Selection after = change(scene.parts, studio.selected());
        if (dragging)
            studio.document.drag(std::move(scene), label);
        else
            studio.document.edit(std::move(scene), label);
        studio.selection = std::move(after);
    });
}

void deleteSelection(Studio& studio) {
    changeSelected(studio, "Delete", [&studio](Parts& parts, const Selection& selection) {
        if (selection.scope != Scope::Item) return deleteSelected(parts, selection);
        Scene scene = studio.scene();
        studio.wardrobe.takeOff(scene, itemNameOf(parts[indexOfPart(parts, selection.part)]));
        parts = std::move(scene.parts);
        return Selection();
    });
}

void duplicateSelection(Studio& studio) { changeSelected(studio, "Duplicate", duplicateSelected); }

void reorderSelection(Studio& studio, int way, bool dragging) {
    const auto reorder = [way](Parts& parts, const Selection& selection) {
        return reorderSelected(parts, selection, way);
    };
    changeSelected(studio, "Reorder", reorder, dragging);
}

void toggleHidden(Studio& studio) {
    changeSelected(studio, "Hide or show", [](Parts& parts, const Selection& selection) {
        setHidden(parts, selection, !isHidden(parts, selection));
        return selection;
    });
}

void copySelection(Studio& studio) {
    const Selection selection = studio.selected();
    if (selection.part.empty()) return;
    studio.clipboard.write(copySelected(studio.scene().parts, selection));
    studio.notices.tell("Copied " + titleOf(studio.scene().parts, selection));
}

void pasteSelection(Studio& studio) {
    changeParts(studio, "Paste", [&studio](Parts& parts, const Selection& selection) {
        return pasteParts(parts, selection, studio.clipboard.read());
    });
}

bool mirrorIsOn(const Studio& studio) {
    const Selection selection = studio.selected();
    return selection.part.empty() ? studio.tool.mirror : isMirrored(studio.scene().parts, selection);
}

void toggleMirror(Studio& studio) {
    if (studio.selected().part.empty()) studio.tool.mirror = !studio.tool.mirror;
    changeSelected(studio, "Mirror", [](Parts& parts, const Selection& selection) {
        setMirrored(parts, selection, !isMirrored(parts, selection));
        return selection;
    });
}

void chooseTool(Studio& studio, ShapeKind kind) {
    studio.tool.kind = studio.tool.kind == kind ? std::nullopt : std::optional(kind);
    studio.selection = {};
}

void frameSelection(Studio& studio) {
    constexpr float kMargin = 1.6f, kLeastRadius = 0.16f;  // the second is of the figure's height
    const Frame frame = studio.shown().frameAt(studio.playback.shownPhase());
    const Selection selection = studio.selected();
    const CameraSettings now = studio.scene().camera;
    const float height = studio.scene().figure.height;
    const auto place = handlePlace(studio.shown(), frame, selection);
    if (!place || now != framed(now)) return studio.document.look(framed(now));
    float radius = kLeastRadius * height;
    for (const Shape& shape : selectedShapes(studio.shown(), frame, selection))
        if (shape.op == ShapeOp::Add && shape.source.mirrored == selection.mirrored)
            for (const vec3 way : {kUp, -kUp, kLeft, -kLeft, kForward, -kForward})
                radius = std::max(radius, kMargin * (reachOf(shape, way) - glm::dot(place->origin, way)));
    studio.document.look(closeTo(now, frame.camera, height, place->origin, radius));
}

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
