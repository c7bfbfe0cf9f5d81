// The keys and the gamepad in play mode.
#pragma once

#include "model/studio.hpp"
#include "shell/input_queue.hpp"

namespace fieldwalk::viewer {

class DriveInput {
public:
    /// Returns whether play mode has taken the press.
    static bool obey(Studio& studio, const KeyPress& press);
    /// What is held now. Buttons of the first gamepad that have gone down since the last call are obeyed.
    Steering poll(Studio& studio, const Window& window, bool withKeys);
    /// As `poll`, for this gamepad alone.
    Steering read(Studio& studio, const GLFWgamepadstate& pad);

private:
    unsigned buttonsDown_ = 0;
};

}  // namespace fieldwalk::viewer
