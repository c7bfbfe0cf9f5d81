#include "ui/commands.hpp"

#include <algorithm>
#include <stdexcept>

#include <GLFW/glfw3.h>

#include "fieldwalk/io/platform.hpp"
#include "model/camera_editing.hpp"
#include "model/moves/clip_editor.hpp"
#include "model/moves/step_editing.hpp"
#include "model/navigation.hpp"
#include "model/sculpt/part_commands.hpp"

namespace fieldwalk::viewer {
namespace {

KeyPress plain(int key) { return {key}; }
KeyPress control(int key) { return {key, true}; }
KeyPress controlShift(int key) { return {key, true, true}; }
KeyPress held(KeyPress press) { return {press.key, press.control, press.shift, true}; }

void step(Studio& studio, int frames) { studio.playback.step(frames, studio.animation()); }

void lookFrom(Studio& studio, float yaw, float pitch) {
    studio.document.look(aimed(cameraInHand(studio), yaw, pitch));
}

void zoomInterface(Studio& studio, float change) {
    studio.interfaceZoom = std::clamp(studio.interfaceZoom + change, 0.75f, 2.0f);
}

void cycleView(Studio& studio) { studio.setViewMode(ViewMode((int(studio.scene().view.mode) + 1) % 3)); }

void deleteWhatIsEdited(Studio& studio) {
    if (!studio.selected().empty())
        deleteSelection(studio);
    else if (editedSequence(studio))
        removeStep(studio);
    else
        removeKey(studio);
}

// clang-format off
std::vector<Command> makeCommands() {
    return {
        {"Play", "Play or pause", "Space", {plain(GLFW_KEY_SPACE)}, [](Studio& s) { s.playback.toggle(); }},
        {"Play", "Previous frame", "←", {held(plain(GLFW_KEY_LEFT))}, [](Studio& s) { step(s, -1); }},
        {"Play", "Next frame", "→", {held(plain(GLFW_KEY_RIGHT))}, [](Studio& s) { step(s, 1); }},
        {"Play", "Go to the start", "Home", {plain(GLFW_KEY_HOME)}, [](Studio& s) { s.playback.scrubTo(0); }},
        {"Play", "Loop", "L", {plain(GLFW_KEY_L)}, [](Studio& s) { s.playback.looping = !s.playback.looping; }},
        {"Play", "Slow motion", "S", {plain(GLFW_KEY_S)},
         [](Studio& s) { s.playback.rate = s.playback.rate < 1 ? 1 : 0.25; }},
        {"Play", "Start the clip here", "I", {plain(GLFW_KEY_I)}, [](Studio& s) { trimHere(s, RangeEnd::In); }},
        {"Play", "End the clip here", "O", {plain(GLFW_KEY_O)}, [](Studio& s) { trimHere(s, RangeEnd::Out); }},
        {"View", "Front", "1", {plain(GLFW_KEY_1), plain(GLFW_KEY_KP_1)}, [](Studio& s) { lookFrom(s, 0, 0); }},
        {"View", "Side", "2", {plain(GLFW_KEY_2), plain(GLFW_KEY_KP_2)}, [](Studio& s) { lookFrom(s, -90, 0); }},
        {"View", "Three-quarter", "3", {plain(GLFW_KEY_3), plain(GLFW_KEY_KP_3)},
         [](Studio& s) { lookFrom(s, CameraSettings().yaw, CameraSettings().pitch); }},
        {"View", "Frame", "F", {plain(GLFW_KEY_F)}, frameSelection},
        {"View", "Scene, flat or link", "V", {plain(GLFW_KEY_V)}, cycleView},
        {"View", "Larger interface", "Ctrl +",
         {control('+'), control('='), controlShift('='), control(GLFW_KEY_KP_ADD)},
         [](Studio& s) { zoomInterface(s, 0.125f); }},
        {"View", "Smaller interface", "Ctrl –", {control('-'), control(GLFW_KEY_KP_SUBTRACT)},
         [](Studio& s) { zoomInterface(s, -0.125f); }},
        {"Edit", "Undo", "Ctrl Z", {held(control(GLFW_KEY_Z))}, [](Studio& s) { s.document.undo(); }},
        {"Edit", "Redo", "Ctrl Shift Z", {held(controlShift(GLFW_KEY_Z)), held(control(GLFW_KEY_Y))},
         [](Studio& s) { s.document.redo(); }},
        {"Edit", "Deselect", "Esc", {plain(GLFW_KEY_ESCAPE)}, [](Studio& s) { s.selection = {}; s.tool.kind.reset(); s.moveTool.handle.reset(); }},
        {"Sculpt", "Copy", "Ctrl C", {control(GLFW_KEY_C)}, copySelection},
        {"Sculpt", "Paste", "Ctrl V", {control(GLFW_KEY_V)}, pasteSelection},
        {"Sculpt", "Duplicate", "Ctrl D", {control(GLFW_KEY_D)}, duplicateSelection},
        {"Sculpt", "Hide or show", "Ctrl H", {control(GLFW_KEY_H)}, toggleHidden},
        {"Sculpt", "Delete", "Del", {plain(GLFW_KEY_DELETE), plain(GLFW_KEY_BACKSPACE)}, deleteWhatIsEdited},
        {"Sculpt", "Move up", "Ctrl ↑", {held(control(GLFW_KEY_UP))}, [](Studio& s) { reorderSelection(s, -1); }},
        {"Sculpt", "Move down", "Ctrl ↓", {held(control(GLFW_KEY_DOWN))}, [](Studio& s) { reorderSelection(s, 1); }},
        {"Sculpt", "Mirror", "M", {plain(GLFW_KEY_M)}, toggleMirror},
        {"Sculpt", "Snap", "N", {plain(GLFW_KEY_N)}, [](Studio& s) { s.tool.snap = !s.tool.snap; }},
        {"Sculpt", "Stand still", "T", {plain(GLFW_KEY_T)}, [](Studio& s) { s.playback.toggleStill(); }},
        {"Edit", "This help", "? or F1", {plain(GLFW_KEY_F1), plain('?'), plain(GLFW_KEY_H)},
         [](Studio& s) { s.showingHelp = true; }},
        {"Moves", "Set a keyframe", "K", {plain(GLFW_KEY_K)}, setKey},
        {"Moves", "The keyframe before", ",", {held(plain(GLFW_KEY_COMMA))}, [](Studio& s) { goToKeyBeside(s, -1); }},
        {"Moves", "The keyframe after", ".", {held(plain(GLFW_KEY_PERIOD))}, [](Studio& s) { goToKeyBeside(s, 1); }},
        {"Moves", "Drive", "P", {plain(GLFW_KEY_P)}, [](Studio& s) { s.driver.start(s); }},
        {"Lessons", "The next page", "→", {plain(GLFW_KEY_RIGHT), plain(GLFW_KEY_PAGE_DOWN)},
         [](Studio& s) { s.classroom.leaf(true); }},
        {"Lessons", "The page before", "←", {plain(GLFW_KEY_LEFT), plain(GLFW_KEY_PAGE_UP)},
         [](Studio& s) { s.classroom.leaf(false); }},
        {"Lessons", "Pause the lesson", "Space", {plain(GLFW_KEY_SPACE)}, [](Studio& s) { s.classroom.playback.toggle(); }},
        {"File", "New", "Ctrl N", {control(GLFW_KEY_N)}, [](Studio& s) { s.newScene(); }},
        {"File", "Open…", "Ctrl O", {control(GLFW_KEY_O)}, [](Studio& s) { s.askToOpen(); }},
        {"File", "Save", "Ctrl S", {control(GLFW_KEY_S)}, [](Studio& s) { s.save(); }},
        {"File", "Save as…", "Ctrl Shift S", {controlShift(GLFW_KEY_S)}, [](Studio& s) { s.askToSave(); }},
        {"File", "Export…", "Ctrl E", {control(GLFW_KEY_E)}, [](Studio& s) { s.panel = "Export"; }},
        {"File", "Quit", "Ctrl Q", {control(GLFW_KEY_Q)}, [](Studio& s) { s.quit(); }},
    };
}
// clang-format on

/// A page is closed like any other, saves by downloading, and never sees Ctrl+N.
std::vector<Command> forBrowser(std::vector<Command> commands) {
    std::erase_if(commands, [](const Command& command) {
        return command.label == "Quit" || command.label == "Save as…";
    });
    std::ranges::find(commands, "New", &Command::label)->keys = "";
    commands.push_back({"File", "Copy link", "", {}, [](Studio& s) { s.copyLink(); }});
    return commands;
}

}  // namespace

std::span<const Command> allCommands() {
    static const std::vector<Command> kTable = kInBrowser ? forBrowser(makeCommands()) : makeCommands();
    return kTable;
}

const Command& findCommand(std::string_view label) {
    const auto table = allCommands();
    const auto found = std::ranges::find(table, label, &Command::label);
    if (found == table.end()) throw std::logic_error("no command is labelled " + std::string(label));
    return *found;
}

const Command* commandFor(const KeyPress& press, bool inLesson) {
    const auto matches = [&press](const KeyPress& bound) {
        return bound.key == press.key && bound.control == press.control && bound.shift == press.shift &&
               (bound.repeated || !press.repeated);
    };
    const auto applies = [inLesson](const Command& command) {
        if (command.group == "Lessons") return inLesson;
        return !inLesson || command.group == "File" || command.label == "This help" ||
               command.label.ends_with(" interface");
    };
    for (const Command& command : allCommands())
        if (applies(command) && std::ranges::any_of(command.presses, matches)) return &command;
    return nullptr;
}

void commandButton(Studio& studio, std::string_view label, Icon icon, Box box, ImU32 color) {
    const Command& command = findCommand(label);
    if (iconButton(std::string(label), icon, box, color)) studio.attempt([&] { command.run(studio); });
    tip(label, command.keys);
}

}  // namespace fieldwalk::viewer
