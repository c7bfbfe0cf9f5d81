// Hands input to the interface one change at a time, so that nothing is lost or reordered on a slow frame.
#pragma once

#include <filesystem>
#include <vector>

#include "shell/window.hpp"
#include "ui/key_press.hpp"

namespace fieldwalk::viewer {

/// What one frame of the interface was given, besides what went to ImGui.
struct FrameInput {
    std::vector<KeyPress> keys;
    std::vector<std::filesystem::path> droppedFiles;
    bool closeRequested = false;
};

class InputQueue {
public:
    explicit InputQueue(Window& window) : window_(window) {}

    bool pending() const { return !window_.events.empty(); }
    /// Starts the back end's frame with the next events: a button's or key's change comes alone.
    FrameInput deliver();

private:
    void apply(const InputEvent& event, FrameInput& input);
    void applyKey(const InputEvent& event, FrameInput& input);

    Window& window_;
    vec2 pointer_ = InputEvent::kNowhere;
    unsigned buttons_ = 0;
    int mods_ = 0;
};

}  // namespace fieldwalk::viewer
