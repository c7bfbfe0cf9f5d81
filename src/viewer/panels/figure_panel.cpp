#include <algorithm>

#include "fieldwalk/scene/cone_settings.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void selectedCone(Studio& studio, const ConeSettings& part) {
    Box title = takeRow(px(32));
    fill(title, withAlpha(kAccentColor, 36), px(7));
    if (iconButton("Deselect", Icon::Close, title.cutRight(px(32)).inset(px(4, 4)))) studio.selection = {};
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
    const std::string cone = studio.selection.cone;
    if (std::exchange(lastSelected, cone) != cone && !cone.empty()) ImGui::SetScrollY(0);
    const auto part = coneSettings(cone);
    if (part) selectedCone(studio, *part);
    PanelRows list(studio);
    for (const std::string_view key : {"figure.heads", "figure.leg_ratio", "figure.height", "blend.ratio"}) {
        if (part && std::ranges::count(part->keys, key) > 0)
            list.skip({key});
        else
            list.show({key});
    }
    list.folded("Each limb", {"figure."});
    list.folded("Blend at each joint", {"blend."});
}

}  // namespace

Panel figurePanel() {
    return {"Figure",
            Icon::Figure,
            "The body's proportions. Click a limb to shape it.",
            [lastSelected = std::string()](Studio& studio) mutable { drawFigurePanel(studio, lastSelected); },
            {},
            true};
}

}  // namespace fieldwalk::viewer
