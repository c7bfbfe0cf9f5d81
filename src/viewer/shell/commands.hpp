// What the keys do. The menus and the help overlay read the same table.
#pragma once

#include <span>

#include "model/studio.hpp"
#include "shell/input_queue.hpp"

namespace fieldwalk::viewer {

struct Command {
    std::string_view group, label, keys;
    std::vector<KeyPress> presses;  ///< `repeated` says whether holding the key repeats the command
    void (*run)(Studio&);
};

std::span<const Command> allCommands();
const Command& findCommand(std::string_view label);
/// Null for a key that does nothing.
const Command* commandFor(const KeyPress& press);

}  // namespace fieldwalk::viewer
