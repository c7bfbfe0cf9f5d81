#include "panels/sculpt/sculpt_panel.hpp"

#include "model/sculpt/part_commands.hpp"
#include "ui/color_widgets.hpp"
#include "ui/commands.hpp"

namespace fieldwalk::viewer {
namespace {

void shapeTools(Studio& studio) {
    SculptTool& tool = studio.tool;
    constexpr std::array kOps{ShapeOp::Add, ShapeOp::Carve, ShapeOp::Paint};
    const int current = int(std::ranges::find(kOps, tool.op) - kOps.begin());
    if (const auto picked = segmented("tool", {"Add", "Carve", "Paint"}, current, takeRow(px(30)),
                                      "Whether the next shape is added, dug out, or painted on")) {
        tool.op = kOps[*picked];
        if (!tool.kind) chooseTool(studio, ShapeKind::Ellipsoid);
    }
    Box row = takeRow(px(52));
    const float width = (row.size().x + px(4)) / float(kShapeKindNames.size());
    for (int i = 0; i < std::ssize(kShapeKindNames); i++) {
        const auto kind = ShapeKind(i);
        const std::string label(titleOf(kind));
        if (toolButton("tool/" + label, label, iconOf(kind), tool.kind == kind,
                       row.cutLeft(width).cutLeft(width - px(4))))
            chooseTool(studio, kind);
        tip("Choose it, then click the figure",
            "Drag as you click to size it. Hold Shift to put down several");
    }
    if (!tool.kind || tool.op != ShapeOp::Paint) return;
    if (const auto tint = colorChooser("paint", tool.paint, studio.scene().color, takeRow(px(78))))
        tool.paint = *tint;
}

void sculptSwitches(Studio& studio) {
    Box row = takeRow(px(28));
    const float spare = (row.size().x - px(8) - textSize("MirrorSnapStand still", Type::Small).x) / 3;
    const auto offer = [&](const char* label, Icon icon, bool on, const char* help) {
        const Command& command = findCommand(label);
        if (switchChip(label, icon, on, row.cutLeft(std::floor(textSize(label, Type::Small).x + spare))))
            command.run(studio);
        tip(help, command.keys);
        row.cutLeft(px(4));
    };
    offer("Mirror", Icon::Mirror, mirrorIsOn(studio),
          studio.selected().part.empty() ? "New shapes come in pairs, left and right"
                                         : "The selected part has a twin on the other side");
    offer("Snap", Icon::Snap, studio.tool.snap, "Handles move in even steps. Holding Ctrl does the opposite");
    offer("Stand still", Icon::Figure, studio.playback.still(), "A still pose to work in");
}

}  // namespace

Icon iconOf(ShapeKind kind) { return Icon(int(Icon::Ball) + int(kind)); }

Panel sculptPanel() {
    return {"Sculpt",
            Icon::Sculpt,
            "Choose a shape, then click the figure.",
            [list = PartList()](Studio& studio) mutable {
                shapeTools(studio);
                sculptSwitches(studio);
                list.draw(studio);
                drawPartDetails(studio);
            },
            {},
            true};
}

}  // namespace fieldwalk::viewer
