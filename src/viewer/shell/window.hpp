#pragma once

#include <memory>
#include <optional>

#include "fieldwalk/base/image.hpp"

struct GLFWwindow;

namespace fieldwalk::viewer {

inline constexpr ivec2 kSmallestLayout{1024, 640};  ///< window units at scale 1

/// The window's size at the start, in window units, on a screen with this many pixels free. Where the system
/// scales windows itself, as Wayland does, a unit is `scale` pixels; elsewhere it is one.
ivec2 windowSizeFor(ivec2 workArea, float scale, bool systemScales);

/// The program's icon at each size that a desktop may want, largest first.
std::vector<Image> windowIcons();

/// A window with a current OpenGL 3.3 context and an ImGui context. Throws, with advice, where there is no
/// display or no OpenGL 3.3.
class Window {
public:
    explicit Window(std::optional<ivec2> size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    GLFWwindow* handle() const { return window_.get(); }
    ivec2 size() const;
    ivec2 framebufferSize() const;
    /// Framebuffer pixels to a window unit.
    float density() const;
    /// The display's scale, in window units.
    float displayScale() const;
    /// False while minimised.
    bool visible() const;

private:
    struct Library {
        Library();
        ~Library();
    } library_;
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> window_;
};

}  // namespace fieldwalk::viewer
