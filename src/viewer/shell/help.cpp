#include "shell/dialogs.hpp"
#include "ui/commands.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kPointerHelp{{
    {"Orbit", "Drag"},
    {"Pan", "Right drag"},
    {"Zoom", "Wheel"},
    {"Select a part", "Click it"},
    {"Type a value", "Click it"},
    {"Fine slider", "Shift drag"},
    {"Open a file", "Drop it here"},
}};

void helpTitle(Box& column, std::string_view title) {
    drawText(column.cutTop(px(36)).point({0, 0.6f}), kAlignLeft, title, kAccentColor, Type::Strong);
}

void helpLine(Box& column, std::string_view label, std::string_view keys) {
    Box row = column.cutTop(px(27));
    drawText(row.point(kAlignLeft), kAlignLeft, label);
    const Box cap = row.cutRight(std::round(textSize(keys, Type::Small).x) + px(14)).inset(px(0, 3));
    fill(cap, kHoverColor, px(5));
    drawText(cap.center(), kAlignCenter, keys, kTextColor, Type::Small);
}

void helpGroup(Box& column, std::string_view group) {
    helpTitle(column, group);
    for (const Command& command : allCommands())
        if (command.group == group && !command.keys.empty()) helpLine(column, command.label, command.keys);
}

}  // namespace

void drawHelp(Studio& studio) {
    if (!beginDialog("help", studio.showingHelp, "Keys and pointer", px(960))) return;
    Box area = takeRow(px(412));
    const float gap = px(28), width = std::floor((area.size().x - 3 * gap) / 4);
    const auto nextColumn = [&] { return area.cutLeft(width + gap).cutLeft(width); };
    Box first = nextColumn(), sculpt = nextColumn(), second = nextColumn(), third = nextColumn();
    helpGroup(sculpt, "Sculpt");
    helpTitle(first, "Pointer");
    for (const auto& [label, keys] : kPointerHelp) helpLine(first, label, keys);
    helpGroup(first, "Edit");
    helpGroup(second, "Play");
    helpGroup(second, "File");
    helpGroup(third, "View");
    helpGroup(third, "Moves");
    if (button("Close", third.cutBottom(px(32)).cutRight(px(92)), Emphasis::Primary) || ui().escapePressed ||
        ui().enterPressed)
        studio.showingHelp = false;
    takeRow(0);
    ImGui::EndPopup();
}

}  // namespace fieldwalk::viewer
