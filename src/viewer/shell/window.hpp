#pragma once

#include <deque>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>

#include "fieldwalk/base/image.hpp"

struct GLFWgamepadstate;

namespace fieldwalk::viewer {

inline constexpr ivec2 kSmallestLayout{1024, 640};  ///< window units at scale 1

/// The window's size at the start, in window units, on a screen with this many pixels free. Where the system
/// scales windows itself, as Wayland does, a unit is `scale` pixels; elsewhere it is one.
ivec2 windowSizeFor(ivec2 workArea, float scale, bool systemScales);

/// The program's icon at each size that a desktop may want, largest first.
std::vector<Image> windowIcons();

/// Keys, buttons, actions and modifiers have GLFW's codes on every system.
struct InputEvent {
    enum class Kind { Move, Button, Scroll, Key, Letter, Drop, Close };
    static constexpr vec2 kNowhere{-std::numeric_limits<float>::max()};

    Kind kind;
    vec2 amount{0};
    int code = 0;
    int printed =
        0;  ///< for a key: its code, or the ASCII capital or sign that the keyboard's layout prints on it
    int scancode = 0, action = 0, mods = 0;
    std::filesystem::path file;
};

/// A desktop's window or a page's canvas, with a current OpenGL context and an ImGui context. Throws, with
/// advice, where there is no display or no OpenGL 3.3.
class Window {
public:
    explicit Window(std::optional<ivec2> size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    std::deque<InputEvent> events;
    bool exposed = true;  ///< the system has lost what the window showed

    /// Adds to `events`. A desktop waits up to this long for the first.
    void gatherEvents(double seconds);
    /// By its place on the keyboard.
    bool isDown(int key) const;
    /// Reads the first gamepad, if there is one.
    static bool readGamepad(GLFWgamepadstate& state);

    /// These two are ImGui's platform back end.
    void passKey(const InputEvent& key);
    void beginFrame();
    void showFrame();

    ivec2 size() const;
    ivec2 framebufferSize() const;
    /// Framebuffer pixels to a window unit.
    float density() const {
        const float ratio = float(framebufferSize().x) / float(std::max(size().x, 1));
        // The two sizes are read at different moments of a resize, so only a clear difference counts.
        return std::max(1.0f, std::round(ratio * 4) / 4);
    }
    /// The display's scale, in window units.
    float displayScale() const;
    /// False while minimised, or while a page has lost its context.
    bool visible() const;
    void restore();
    void setTitle(const std::string& title);

private:
    struct System;
    std::unique_ptr<System> system_;
};

}  // namespace fieldwalk::viewer
