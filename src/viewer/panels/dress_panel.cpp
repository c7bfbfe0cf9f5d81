#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "fieldwalk/io/platform.hpp"
#include "model/sculpt/wardrobe_commands.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

enum class Shelf { Head, Body, Limbs, Yours };

Shelf shelfOf(ItemKind kind) {
    if (kind <= ItemKind::Glasses) return Shelf::Head;
    const bool onLimb = kind == ItemKind::Hands || kind == ItemKind::Boots || kind == ItemKind::Held ||
                        kind == ItemKind::Offhand;
    return onLimb ? Shelf::Limbs : Shelf::Body;
}

class DressPanel {
public:
    explicit DressPanel(std::shared_ptr<Thumbnails> thumbnails) : thumbnails_(std::move(thumbnails)) {}

    void operator()(Studio& studio) {
        if (studio.scene().color != palette_) version_++;
        palette_ = studio.scene().color;
        if (const auto picked =
                segmented("shelf", {"Head", "Body", "Hands and feet", "Yours"}, int(shelf_), takeRow(px(30))))
            shelf_ = Shelf(*picked);
        const std::optional<ItemKind> sought = kindChips(studio);
        // The shelves scroll under their tabs.
        ImGui::BeginChild(ImGuiID(shelf_) + 1, {ImGui::GetContentRegionAvail().x + px(12), -px(12)}, 0,
                          ImGuiWindowFlags_AlwaysVerticalScrollbar);
        if (shelf_ == Shelf::Yours) yours(studio);
        for (std::size_t i = 0; i < kItemKindNames.size(); i++) {
            const auto items = studio.wardrobe.itemsOf(ItemKind(i));
            if (shelfOf(ItemKind(i)) != shelf_ || items.empty()) continue;
            if (sought == ItemKind(i)) ImGui::SetScrollY(ImGui::GetCursorPosY());
            heading(titled(kItemKindNames[i]));
            TileGrid grid(kColumns, 1);
            for (const Item& item : items) offer(studio, item, grid);
        }
        takeRow(0);
        ImGui::EndChild();
    }

private:
    static constexpr int kColumns = 3;

    /// Returns the kind to scroll to.
    std::optional<ItemKind> kindChips(const Studio& studio) const {
        std::optional<ItemKind> clicked;
        Box row;
        for (std::size_t i = 0; i < kItemKindNames.size(); i++) {
            const auto items = studio.wardrobe.itemsOf(ItemKind(i));
            if (shelfOf(ItemKind(i)) != shelf_ || items.empty()) continue;
            const std::string label = titled(kItemKindNames[i]);
            const float width = std::round(textSize(label, Type::Small).x) + px(20);
            if (row.size().x < width) row = takeRow(px(24));
            const Box chip = row.cutLeft(width);
            row.cutLeft(px(5));
            const Touch state = touch("kind/" + label, chip);
            const bool worn = std::ranges::any_of(
                items, [&](const Item& item) { return isWorn(studio.scene(), item.name); });
            fill(chip, state.hovered ? kTrackColor : kRaisedColor, px(12));
            drawText(chip.center(), kAlignCenter, label, worn ? kAccentColor : kLabelColor, Type::Small);
            if (state.clicked) clicked = ItemKind(i);
        }
        return clicked;
    }

    void offer(Studio& studio, const Item& item, TileGrid& grid) {
        // An item of the user's may be saved again under its name.
        if (Item& drawn = drawn_[item.name]; drawn != item) {
            version_ += drawn.name.empty() ? 0 : 1;
            drawn = item;
        }
        const bool worn = isWorn(studio.scene(), item.name);
        const Tile tile{.name = "item/" + item.name,
                        .label = titled(item.name),
                        .chosen = worn,
                        .subject =
                            [item, palette = palette_] {
                                return Animation(showcaseOf(item, {.color = palette})).withRoom(1);
                            },
                        .version = version_};
        if (thumbnails_->tile(tile, grid.next())) toggleItem(studio, item);
        tip(item.about.empty() ? tile.label : item.about,
            worn ? "Click to take it off" : "Click to put it on");
    }

    void yours(Studio& studio) {
        TileGrid grid(kColumns, 1);
        for (const Item& item : studio.wardrobe.items())
            if (!Wardrobe::builtIn().find(item.name)) offer(studio, item, grid);
        heading("Save an item");
        saving(studio);
        heading("From other people");
        note("An item is one small file. Yours are in " +
             (kInBrowser ? "this browser, and each is downloaded as you save it."
                         : studio.itemFolder.string()));
        if (button("Import an item…"))
            studio.fileRequest = {
                .title = "Import an item",
                .verb = "Import",
                .extensions = {".toml"},
                .then = [&studio](const std::filesystem::path& file) { importItem(studio, file); }};
    }

    void saving(Studio& studio) {
        const std::size_t count = partsToSave(studio).size();
        if (count == 0)
            return note(
                "Sculpt something first, or click an item that you have changed. Saved here, it fits any "
                "figure.");
        const Selection selection = studio.selected();
        const std::string part =
            selection.scope == Scope::Item ? titleOf(studio.scene().parts, selection) : selection.part;
        note(!part.empty() ? fmt::format("Saves {}. Deselect it to save all that you have sculpted.", part)
             : count == 1
                 ? "Saves the part that you have sculpted."
                 : fmt::format("Saves the {} parts that you have sculpted. Click one to save it alone.",
                               count));
        Box row = takeRow(px(30));

        if (const auto picked =
                dropDown("item kind", titlesOf(kItemKindNames), int(kind_), row.cutRight(px(104)),
                         "A figure wears one item of each kind, and any number of Other"))
            kind_ = ItemKind(*picked);
        row.cutRight(px(6));
        const bool entered = textField("item name", name_, row, "Its name");
        if (button("Save to the wardrobe", Emphasis::Primary) || entered) saveItem(studio, name_, kind_);
    }

    std::shared_ptr<Thumbnails> thumbnails_;
    Shelf shelf_ = Shelf::Head;
    Palette palette_;
    std::map<std::string, Item> drawn_;
    int version_ = 0;  ///< of the pictures
    std::string name_;
    ItemKind kind_ = ItemKind::Other;
};

}  // namespace

Panel dressPanel(const std::shared_ptr<Thumbnails>& thumbnails) {
    return {"Dress", Icon::Dress, "Click an item to wear it. Each fits any body.", DressPanel(thumbnails),
            {},      true};
}

}  // namespace fieldwalk::viewer
