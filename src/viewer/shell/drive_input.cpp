#include "shell/drive_input.hpp"

#include <algorithm>

#include <GLFW/glfw3.h>

namespace fieldwalk::viewer {
namespace {

/// A worn stick does not come back to the middle, and few reach the rim.
vec2 pastDeadZone(float x, float y) {
    constexpr float kDead = 0.2f, kFull = 0.92f;
    const float tilt = std::hypot(x, y);
    return tilt <= kDead ? vec2(0) : vec2(x, -y) / tilt * std::min((tilt - kDead) / (kFull - kDead), 1.0f);
}

/// By their places on the keyboard, whatever its layout prints on them.
Steering heldKeys(const Window& window) {
    const auto either = [&window](int key, int other) { return window.isDown(key) || window.isDown(other); };
    if (either(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL)) return {};
    const vec2 stick(int(either(GLFW_KEY_D, GLFW_KEY_RIGHT)) - int(either(GLFW_KEY_A, GLFW_KEY_LEFT)),
                     int(either(GLFW_KEY_W, GLFW_KEY_UP)) - int(either(GLFW_KEY_S, GLFW_KEY_DOWN)));
    return {.stick = stick / std::max(glm::length(stick), 1.0f),
            .runs = either(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)};
}

}  // namespace

bool DriveInput::obey(Studio& studio, const KeyPress& press) {
    Driver& driver = studio.driver;
    if (!driver.isOn() || press.control || press.key == GLFW_KEY_F1) return false;
    if (press.repeated) return true;
    const std::vector<std::string> gestures = gestureNames(studio);
    if (press.key == GLFW_KEY_SPACE)
        driver.perform(studio, "jump");
    else if (press.key == GLFW_KEY_E)
        driver.perform(studio, "attack");
    else if (press.key == GLFW_KEY_R)
        driver.toggleRecording(studio);
    else if (press.key == GLFW_KEY_ESCAPE || press.key == GLFW_KEY_P)
        driver.stop(studio);
    else if (press.key >= GLFW_KEY_1 && press.key <= GLFW_KEY_9 &&
             press.key - GLFW_KEY_1 < std::ssize(gestures))
        driver.perform(studio, gestures[press.key - GLFW_KEY_1]);
    return true;
}

Steering DriveInput::read(Studio& studio, const GLFWgamepadstate& pad) {
    constexpr std::array<std::pair<int, const char*>, 6> kButtons{{{GLFW_GAMEPAD_BUTTON_A, "jump"},
                                                                   {GLFW_GAMEPAD_BUTTON_X, "attack"},
                                                                   {GLFW_GAMEPAD_BUTTON_Y, "wave"},
                                                                   {GLFW_GAMEPAD_BUTTON_B, "dance"},
                                                                   {GLFW_GAMEPAD_BUTTON_DPAD_UP, "hit"},
                                                                   {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, "fall"}}};
    unsigned down = 0;
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; button++)
        down |= unsigned(pad.buttons[button] == GLFW_PRESS) << button;
    const unsigned pressed = down & ~std::exchange(buttonsDown_, down);
    for (const auto& [button, move] : kButtons)
        if (pressed >> button & 1) studio.driver.perform(studio, move);
    if (pressed >> GLFW_GAMEPAD_BUTTON_START & 1) studio.driver.toggleRecording(studio);
    return {pastDeadZone(pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]),
            pastDeadZone(pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]),
            pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0 ||
                pad.buttons[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] == GLFW_PRESS};
}

Steering DriveInput::poll(Studio& studio, const Window& window, bool withKeys) {
    const Steering keys = withKeys ? heldKeys(window) : Steering();
    GLFWgamepadstate state;
    if (!Window::readGamepad(state)) return keys;
    const Steering pad = read(studio, state);
    return {keys.stick != vec2(0) ? keys.stick : pad.stick, pad.look, keys.runs || pad.runs};
}

}  // namespace fieldwalk::viewer
