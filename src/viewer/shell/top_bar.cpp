#include "fieldwalk/io/platform.hpp"
#include "shell/bars.hpp"
#include "ui/commands.hpp"

namespace fieldwalk::viewer {
namespace {

bool menuButton(const std::string& label, Box& rest) {
    const Box box = rest.cutLeft(buttonWidth(label));
    return beginMenu(label + " menu", box, button(label, box, Emphasis::Quiet));
}

void commandItems(Studio& studio, std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) {
        const Command& command = findCommand(label);
        if (menuItem(std::string(label), command.keys)) studio.attempt([&] { command.run(studio); });
    }
}

void fileMenu(Studio& studio) {
    if (kInBrowser) return commandItems(studio, {"New", "Open…", "Save", "Copy link", "Export…"});
    commandItems(studio, {"New", "Open…", "Save", "Save as…", "Export…"});
    ImGui::Separator();
    if (menuItem("Watch a shaders folder…")) studio.askForShaders();
    if (!studio.shaderFolder.empty() && menuItem("Use the built-in shaders")) studio.shaderFolder.clear();
    ImGui::Separator();
    commandItems(studio, {"Quit"});
}

void historyButton(Studio& studio, std::string_view verb, std::string_view step, Icon icon, Box box) {
    const Command& command = findCommand(verb);
    const std::string label = step.empty() ? "Nothing to " + std::string(icon == Icon::Undo ? "undo" : "redo")
                                           : std::string(verb) + ": " + std::string(step);
    const bool clicked = iconButton(std::string(verb), icon, box, step.empty() ? kTrackColor : kTextColor);
    tip(label, command.keys);
    if (clicked) studio.attempt([&] { command.run(studio); });
}

void viewSwitch(Studio& studio, Box box) {
    const auto picked = segmented("View", {"3D scene", "Flat", "Link"}, int(studio.scene().view.mode), box,
                                  findSetting("view.mode").help);
    if (picked) studio.setViewMode(ViewMode(*picked));
}

void documentStatus(Studio& studio, Box rest) {
    const bool dirty = studio.document.dirty();
    if (button("Save", rest.cutRight(buttonWidth("Save") + px(8)),
               dirty ? Emphasis::Primary : Emphasis::Normal))
        studio.save();
    tip("Save the scene, with every value, as a TOML file", findCommand("Save").keys);
    if (kInBrowser) {
        rest.cutRight(px(8));
        if (button("Copy link", rest.cutRight(buttonWidth("Copy link")))) studio.attempt(studio.copyLink);
        tip("An address that opens this character");
    }
    rest.cutRight(px(12));
    if (dirty) {
        const Box word = rest.cutRight(textSize("edited", Type::Small).x + px(8));
        drawText(word.point(kAlignRight), kAlignRight, "edited", kAccentColor, Type::Small);
    }
    drawText(rest.point(kAlignRight), kAlignRight, fitted(studio.document.name(), rest.size().x - px(12)),
             kMutedColor);
}

}  // namespace

void drawTopBar(Studio& studio, Box box, float pictureMiddle) {
    beginRegion("top bar", box);
    fill(Box(box).cutBottom(1), kLineColor);
    Box rest = box.inset(px(12, 7));
    drawIcon(Icon::Walk, rest.cutLeft(px(28)).center(), px(22), kAccentColor);
    drawText(rest.cutLeft(px(84)).point(kAlignLeft), kAlignLeft, "fieldwalk", kTextColor, Type::Strong);
    if (menuButton("File", rest)) {
        fileMenu(studio);
        ImGui::EndPopup();
    }
    if (menuButton("Edit", rest)) {
        commandItems(studio, {"Undo", "Redo"});
        ImGui::Separator();
        commandItems(studio, {"Copy", "Paste", "Duplicate", "Hide or show", "Delete", "Deselect"});
        ImGui::EndPopup();
    }
    rest.cutLeft(px(8));
    historyButton(studio, "Undo", studio.document.undoLabel(), Icon::Undo, rest.cutLeft(px(32)));
    historyButton(studio, "Redo", studio.document.redoLabel(), Icon::Redo, rest.cutLeft(px(32)));

    rest.low.x = std::max(
        rest.low.x, std::round(std::min(pictureMiddle, rest.high.x - px(kInBrowser ? 480 : 390)) - px(105)));
    if (!studio.inLesson()) viewSwitch(studio, rest.cutLeft(px(210)));
    commandButton(studio, "This help", Icon::Help, rest.cutRight(px(32)));
    rest.cutRight(px(8));
    documentStatus(studio, rest);
    ImGui::End();
}

}  // namespace fieldwalk::viewer
