#pragma once

namespace fieldwalk::viewer {

/// `key` is a GLFW key code, or the ASCII capital or sign that the keyboard's layout prints on the key.
struct KeyPress {
    int key = 0;
    bool control = false, shift = false, repeated = false;
};

}  // namespace fieldwalk::viewer
