// What the keys do. The menus and the help overlay read the same table.
#pragma once

#include <span>

#include "model/studio.hpp"
#include "ui/key_press.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

struct Command {
    std::string_view group, label, keys;
    std::vector<KeyPress> presses;  ///< `repeated` says whether holding the key repeats the command
    void (*run)(Studio&);
};

std::span<const Command> allCommands();
const Command& findCommand(std::string_view label);
/// Null for a key that does nothing. A lesson hides the scene, so there no key changes it.
const Command* commandFor(const KeyPress& press, bool inLesson);

/// An icon that runs the command with this label.
void commandButton(Studio& studio, std::string_view label, Icon icon, Box box, ImU32 color = kMutedColor);

}  // namespace fieldwalk::viewer
