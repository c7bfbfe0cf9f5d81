// Hands input to the interface one change at a time, so that nothing is lost or reordered on a slow frame.
#pragma once

#include <deque>
#include <filesystem>
#include <utility>
#include <vector>

#include "fieldwalk/base/math.hpp"

struct GLFWwindow;

namespace fieldwalk::viewer {

/// `key` is a GLFW key code, or the ASCII capital or sign that the keyboard's layout prints on the key.
struct KeyPress {
    int key = 0;
    bool control = false, shift = false, repeated = false;
};

/// What one frame of the interface was given, besides what went to ImGui.
struct FrameInput {
    std::vector<KeyPress> keys;
    std::vector<std::filesystem::path> droppedFiles;
    bool closeRequested = false;
};

class InputQueue {
public:
    /// Takes over the window's callbacks and user pointer.
    explicit InputQueue(GLFWwindow* window);
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;
    ~InputQueue();

    bool pending() const { return !events_.empty(); }
    /// True once after the system has lost what the window showed.
    bool takeExposure() { return std::exchange(exposed_, false); }
    /// Starts the back end's frame with the next events: a button's or key's change comes alone.
    FrameInput deliver();

private:
    enum class Kind { Move, Button, Scroll, Key, Letter, Drop, Close };
    struct Event {
        Kind kind;
        vec2 amount{0};
        int code = 0, scancode = 0, action = 0, mods = 0;
        std::filesystem::path file;
    };

    static void push(GLFWwindow* window, Event event);
    void apply(const Event& event, FrameInput& input);
    void applyKey(const Event& event, FrameInput& input);

    GLFWwindow* window_;
    std::deque<Event> events_;
    vec2 pointer_;
    unsigned buttons_ = 0;
    int mods_ = 0;
    bool exposed_ = true;
};

}  // namespace fieldwalk::viewer
