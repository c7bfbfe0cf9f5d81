#include <algorithm>

#include "fieldwalk/io/scene_file.hpp"
#include "fieldwalk/scene/part_settings.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void presetChips(Studio& studio) {
    Box row;
    for (const std::string& name : presetNames()) {
        const std::string label = titled(name);
        const float width = std::round(textSize(label, Type::Small).x) + px(20);
        if (row.size().x < width) row = takeRow(px(26));
        const Box chip = row.cutLeft(width);
        row.cutLeft(px(6));
        const Touch state = touch("preset/" + name, chip);
        tip("Start from this preset", "Undo brings your character back");
        fill(chip, state.hovered ? kTrackColor : kRaisedColor, px(13));
        drawText(chip.center(), kAlignCenter, label, kTextColor, Type::Small);
        if (state.clicked) studio.applyPreset(name);
    }
}

void selectedPart(Studio& studio, const PartSettings& part) {
    Box title = takeRow(px(32));
    fill(title, withAlpha(kAccentColor, 36), px(7));
    if (iconButton("Deselect", Icon::Close, title.cutRight(px(32)).inset(px(4, 4))))
        studio.selectedPart.clear();
    tip("Deselect", "Esc");
    drawText(title.point(kAlignLeft) + px(10, 0), kAlignLeft, part.label, kAccentColor, Type::Strong);
    // The same settings may be listed again below.
    ImGui::PushID("selected");
    for (const std::string_view key : part.keys) {
        const Setting& setting = findSetting(key);
        settingRow(studio, setting, key.starts_with("blend.") ? setting.label + " blend" : "");
    }
    ImGui::PopID();
    heading("Whole figure");
}

void drawFigurePanel(Studio& studio, std::string& lastSelected) {
    if (studio.selectedPart != lastSelected && !studio.selectedPart.empty()) ImGui::SetScrollY(0);
    lastSelected = studio.selectedPart;
    const auto part = partSettings(studio.selectedPart);
    if (part) {
        selectedPart(studio, *part);
    } else {
        presetChips(studio);
        heading("Proportions");
    }
    SettingList list(studio);
    for (const std::string_view key : {"figure.heads", "figure.leg_ratio", "figure.height", "blend.ratio"}) {
        if (part && std::ranges::count(part->keys, key) > 0)
            list.skip({key});
        else
            list.show({key});
    }
    list.folded("Parts", {"figure."});
    list.folded("Blend at each joint", {"blend."});
}

}  // namespace

Panel figurePanel() {
    return {
        "Figure", Icon::Figure, "Start from a preset and make it yours. Click a limb to shape it.",
        [lastSelected = std::string()](Studio& studio) mutable { drawFigurePanel(studio, lastSelected); }};
}

}  // namespace fieldwalk::viewer
