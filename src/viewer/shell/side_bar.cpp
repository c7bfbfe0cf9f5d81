#include <algorithm>

#include "shell/bars.hpp"

namespace fieldwalk::viewer {
namespace {

void drawRail(Studio& studio, const std::vector<Panel>& panels, Box rail) {
    fill(Box(rail).cutRight(1), kLineColor);
    Box rest = rail.inset(px(5, 6));
    const float height = std::min(px(60), std::floor(rest.size().y / float(panels.size())));
    const bool roomy = height >= px(50);
    for (const Panel& panel : panels) {
        const Box cell = rest.cutTop(height).inset(px(0, roomy ? 2 : 0));
        const Touch state = touch("panel/" + panel.name, cell);
        if (state.clicked) studio.panel = panel.name;
        if (state.clicked && !panel.usesSelection) studio.selection = {};
        const bool open = studio.panel == panel.name;
        if (!open) tip(panel.summary);
        if (open || state.hovered) fill(cell, kRaisedColor, px(8));
        const ImU32 color = open || state.hovered ? kTextColor : kMutedColor;
        drawIcon(panel.icon, cell.center() - px(0, roomy ? 9 : 8), px(roomy ? 20 : 17),
                 open ? kAccentColor : color);
        drawText(cell.center() + px(0, roomy ? 14 : 11), kAlignCenter, panel.name, color, Type::Small);
    }
}

}  // namespace

void drawSideBar(Studio& studio, const std::vector<Panel>& panels, Box rail, Box page) {
    beginRegion("side bar", {rail.low, page.high});
    drawRail(studio, panels, rail);
    fill(page.cutRight(1), kLineColor);
    if (studio.panel != "Sculpt") studio.tool.kind.reset();
    const auto open = std::ranges::find(panels, studio.panel, &Panel::name);
    if (open != panels.end()) {
        ImGui::SetCursorScreenPos(page.low);
        compat::beginPaddedChild(open->name.c_str(), page.size());
        drawText(takeRow(px(24)).point(kAlignLeft), kAlignLeft, open->name, kTextColor, Type::Title);
        note(open->summary);
        takeRow(px(2));
        open->draw(studio);
        takeRow(px(4));
        ImGui::EndChild();
    }
    takeRow(0);
    ImGui::End();
}

}  // namespace fieldwalk::viewer
