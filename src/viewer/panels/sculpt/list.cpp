#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "model/sculpt/coats.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/sculpt/part_edits.hpp"
#include "panels/sculpt/sculpt_panel.hpp"
#include "ui/color_widgets.hpp"
#include "ui/commands.hpp"
#include "viewport/ghosts.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kListLine = 26;
constexpr int kDeepestIndent = 5;

/// Whether they are the same line of the list, wherever they were clicked.
bool sameLine(const Parts& parts, const Selection& a, const Selection& b) {
    if (a.scope != b.scope || a.part.empty() || b.part.empty()) return false;
    if (a.scope == Scope::Item) return titleOf(parts, a) == titleOf(parts, b);
    return a.part == b.part && (a.scope == Scope::Part || a.shape == b.shape);
}

void listButtons(Studio& studio) {
    Box row = takeRow(px(28));
    drawText(row.point(kAlignLeft), kAlignLeft, "Parts", kTextColor, Type::Strong);
    const ImU32 color = studio.selected().part.empty() ? kTrackColor : kMutedColor;
    commandButton(studio, "Delete", Icon::Delete, row.cutRight(px(28)), color);
    commandButton(studio, "Move down", Icon::Down, row.cutRight(px(28)), color);
    commandButton(studio, "Move up", Icon::Up, row.cutRight(px(28)), color);
    commandButton(studio, "Paste", Icon::Paste, row.cutRight(px(28)));
    commandButton(studio, "Copy", Icon::Copy, row.cutRight(px(28)), color);
    commandButton(studio, "Duplicate", Icon::Duplicate, row.cutRight(px(28)), color);
}

}  // namespace

std::vector<PartList::Line> PartList::linesOf(const Parts& parts, const Selection& selected) {
    const int open = indexOfPart(parts, selected.part);
    const std::string_view openItem = open < 0 ? "" : itemNameOf(parts[open]);
    std::vector<std::vector<int>> guests(parts.size() + 1);  // by host, after those on cones
    for (int i = 0; i < std::ssize(parts); i++) guests[hostOf(parts, i) + 1].push_back(i);
    std::vector<Line> lines;
    std::set<std::string_view> headed;
    const std::function<void(int, int)> addGuestsOf = [&](int host, int depth) {
        for (const int index : guests[host + 1]) {
            const PartDesign& part = parts[index];
            const std::string_view item = itemNameOf(part);
            if (!item.empty() && headed.insert(item).second)
                lines.push_back({{.part = part.name, .scope = Scope::Item}, titled(item), depth});
            const int own = depth + (!item.empty() && host < 0 ? 1 : 0);
            const bool shown = item.empty() || item == openItem;
            if (shown)
                lines.push_back(
                    {selectionOfPart(part), item.empty() ? part.name : titled(nameWithinItem(part)), own});
            for (int i = 0; index == open && selected.scope != Scope::Item && part.shapes.size() > 1 &&
                            i < std::ssize(part.shapes);
                 i++)
                lines.push_back({{.part = part.name, .shape = i}, titleOf(part.shapes[i]), own + 1});
            addGuestsOf(index, shown ? own + 1 : own);
        }
    };
    addGuestsOf(-1, 0);
    return lines;
}

void PartList::drawLine(Studio& studio, const Line& line, Box box) {
    const Parts& parts = studio.scene().parts;
    const Selection& own = line.selection;
    const PartDesign& part = parts[indexOfPart(parts, own.part)];
    const bool isShape = own.scope == Scope::Shape && part.shapes.size() > 1;
    const std::string name = isShape ? fmt::format("list/{}/{}", own.part, own.shape + 1)
                                     : "list/" + (own.scope == Scope::Item ? line.label : own.part);
    const bool hidden = isHidden(parts, own), selected = sameLine(parts, own, studio.selected());
    const Box eye = Box(box).cutRight(px(28));
    const Touch eyeState = touch(name + " eye", eye);
    tip(hidden ? "Show" : "Hide");
    const Touch state = touch(name, box);
    const bool hovered = state.hovered || eyeState.hovered;
    if (selected || hovered) fill(box, selected ? withAlpha(kAccentColor, 44) : kRaisedColor, px(5));
    if (hidden || hovered || selected)
        drawIcon(hidden ? Icon::Hidden : Icon::Shown, eye.center(), px(15),
                 eyeState.hovered ? kTextColor : kMutedColor);
    box.cutRight(px(28));
    if (part.mirror && !isShape) drawIcon(Icon::Mirror, box.cutRight(px(18)).center(), px(13), kFaintColor);
    box.cutLeft(px(12) * float(std::min(line.depth, kDeepestIndent)));
    const ShapeDesign& shape = part.shapes[own.shape];
    const Icon icon = own.scope == Scope::Item   ? Icon::Dress
                      : own.scope == Scope::Part ? Icon::Sculpt
                                                 : iconOf(shape.kind);
    const ImU32 ink = own.scope == Scope::Shape && shape.op != ShapeOp::Add ? colorOf(shape.op) : kLabelColor;
    drawIcon(icon, box.cutLeft(px(28)).center(), px(15), hidden ? kFaintColor : ink);
    if (own.scope == Scope::Shape && !hidden) {
        const vec2 dot = box.cutRight(px(18)).center();
        pen().AddCircleFilled(dot, px(6), kTrackColor);
        pen().AddCircleFilled(dot, px(5), rgb(studio.scene().color[coatOf(studio.shown(), own).tint]));
    }
    drawText(box.point(kAlignLeft), kAlignLeft, fitted(line.label, box.size().x),
             hidden     ? kFaintColor
             : selected ? kTextColor
                        : kLabelColor);

    if (state.grabbed || eyeState.clicked) followed_ = studio.selection = own;
    if (state.grabbed) {
        studio.tool.kind.reset();
        dragging_ = true;
    }
    if (eyeState.clicked) afterwards_ = [&studio] { toggleHidden(studio); };
}

void PartList::draw(Studio& studio) {
    listButtons(studio);
    const Parts& parts = studio.scene().parts;
    if (parts.empty())
        return note(
            "What you add or wear is listed here. It moves with the body, and refits when the proportions "
            "change.");
    const Selection selected = studio.selected();
    const std::vector<Line> lines = linesOf(parts, selected);
    // Its height follows the window and not its lines, so that the details below keep their places.
    const float rows = std::clamp(std::floor(ImGui::GetWindowHeight() / px(kListLine)) - 24, 4.0f, 14.0f);
    const vec2 size(ImGui::GetContentRegionAvail().x, rows * px(kListLine) + px(8));
    fill(Box::at(ImGui::GetCursorScreenPos(), size), kSunkenColor, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec2(0));
    compat::beginPaddedChild("parts", size);
    const ImGuiIO& io = ImGui::GetIO();
    dragging_ &= io.MouseDown[ImGuiMouseButton_Left];
    for (const Line& line : lines) {
        const Box box = takeRow(px(kListLine));
        const bool inSight = ImGui::IsItemVisible();
        if (sameLine(parts, line.selection, selected)) {
            const bool whole =
                box.low.y >= ImGui::GetWindowPos().y && box.high.y <= ImGui::GetWindowPos().y + size.y;
            if (std::exchange(followed_, selected) != selected && !whole) ImGui::SetScrollHereY();
            const int way = io.MousePos.y < box.low.y - px(8)    ? -1
                            : io.MousePos.y > box.high.y + px(8) ? 1
                                                                 : 0;
            if (dragging_ && float(way) * io.MouseDelta.y > 0 &&
                ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(kListLine / 2)))
                afterwards_ = [&studio, way] { reorderSelection(studio, way, true); };
        }
        if (inSight) drawLine(studio, line, box);
    }
    takeRow(0);
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    takeRow(0);
    if (const Action edit = std::exchange(afterwards_, {})) edit();
}

}  // namespace fieldwalk::viewer
