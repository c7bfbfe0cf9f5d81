#include "shell/window.hpp"

#include <cctype>
#include <stdexcept>
#include <string>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/io/picture_file.hpp"
#include "fieldwalk/io/sudden_exit.hpp"
#include "fieldwalk/render/context.hpp"
#include "ui/imgui_compat.hpp"
// The compatibility header configures ImGui, so it comes first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

namespace fieldwalk::viewer {
namespace {

constexpr vec2 kUsualSize{1280, 800};
constexpr float kLargestScreenShare = 0.94f;
constexpr int kSmallestIcon = 16;
#ifdef __linux__
constexpr const char* kOtherDriver =
    ", or Mesa's software renderer (on Debian and Ubuntu: libglx-mesa0 and "
    "libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1";
#else
constexpr const char* kOtherDriver = "";
#endif

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

bool systemScalesWindows() {
#if defined(__APPLE__)
    return true;
#elif defined(GLFW_PLATFORM_WAYLAND)
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // Before 3.4, each build of GLFW has one platform.
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

ivec2 usualSize() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (!monitor) return kUsualSize;
    ivec2 area(0);
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &area.x, &area.y);
    if (area.x <= 0 || area.y <= 0) return kUsualSize;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return windowSizeFor(area, scale, systemScalesWindows());
}

GLFWwindow* openWindow(ivec2 size) {
    checkMemoryToDraw(size);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "fieldwalk");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "fieldwalk");
#ifdef GLFW_WAYLAND_APP_ID
    // Wayland takes the icon from the desktop file of this name.
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "fieldwalk");
#endif
    if (GLFWwindow* window = glfwCreateWindow(size.x, size.y, "fieldwalk", nullptr, nullptr)) return window;
    throw std::runtime_error("cannot open an OpenGL 3.3 window (" + lastError() +
                             "). Install your GPU's driver" + kOtherDriver);
}

void setIcon(GLFWwindow* window) {
    std::vector<Image> icons = windowIcons();
    std::vector<GLFWimage> images;
    images.reserve(icons.size());
    for (Image& icon : icons) images.push_back({icon.size.x, icon.size.y, &icon.at(0, 0).r});
    glfwSetWindowIcon(window, int(images.size()), images.data());
}

/// What the key prints with no modifier, as UTF-8; empty for a dead key.
std::string_view nameOfKey(int key, int scancode) {
    const char* name = glfwGetKeyName(key, scancode);
    return name ? name : "";
}

/// GLFW's codes name places on a US keyboard, but Ctrl+Z belongs to whichever key says Z. For the keys that
/// print something, its codes are ASCII's.
int printedKey(int key, int scancode) {
    constexpr std::uint8_t kFirstGreekByte = 0xCE;
    if (key <= GLFW_KEY_SPACE || key >= GLFW_KEY_ESCAPE) return key;
    // A layout without Latin letters has them by their places.
    const std::string_view a = nameOfKey(GLFW_KEY_A, 0);
    const bool isLatin = !a.empty() && std::uint8_t(a[0]) < kFirstGreekByte;
    if (!isLatin && key >= GLFW_KEY_A && key <= GLFW_KEY_Z) return key;
    const std::string_view name = nameOfKey(key, scancode);
    return name.size() == 1 ? std::toupper(std::uint8_t(name[0])) : GLFW_KEY_UNKNOWN;
}

Window& ownerOf(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

void push(GLFWwindow* window, InputEvent event) { ownerOf(window).events.push_back(std::move(event)); }

void listenTo(GLFWwindow* window) {
    using enum InputEvent::Kind;
    glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) { push(w, {Move, {x, y}}); });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
        if (!entered) push(w, {Move, InputEvent::kNowhere});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int mods) {
        push(w, {.kind = Button, .code = button, .action = action, .mods = mods});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { push(w, {Scroll, {x, y}}); });
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
        push(w, {.kind = Key,
                 .code = key,
                 .printed = printedKey(key, scancode),
                 .scancode = scancode,
                 .action = action,
                 .mods = mods});
    });
    glfwSetCharCallback(
        window, [](GLFWwindow* w, unsigned letter) { push(w, {.kind = Letter, .code = int(letter)}); });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
        for (int i = 0; i < count; i++) push(w, {.kind = Drop, .file = paths[i]});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { push(w, {Close}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) { ownerOf(w).exposed = true; });
}

}  // namespace

ivec2 windowSizeFor(ivec2 workArea, float scale, bool systemScales) {
    const vec2 area = vec2(workArea) / (systemScales ? scale : 1);
    // A 4K screen is often left at scale 1.
    const float growth = std::max(systemScales ? 1 : scale, std::floor(area.y / 1000));
    const vec2 roomy = glm::min(kUsualSize * growth, area * kLargestScreenShare);
    return glm::max(roomy, glm::min(vec2(kSmallestLayout), area));
}

std::vector<Image> windowIcons() {
    std::vector icons{decodePng(embeddedText("assets/fieldwalk.png"))};
    while (icons.back().size.x >= 2 * kSmallestIcon) icons.push_back(shrunk(icons.back(), 2));
    return icons;
}

struct Window::System {
    explicit System(std::optional<ivec2> size) : window(openWindow(size ? *size : usualSize())) {}

    struct Library {
        Library() {
            if (!glfwInit())
                throw std::runtime_error("there is no display to open the viewer on (" + lastError() +
                                         "). Start it from a desktop, or draw without one: "
                                         "fieldwalk render -o figure.png, or fieldwalk export -o walk.gif");
        }
        ~Library() { glfwTerminate(); }
    } library;  ///< ending it destroys the window
    GLFWwindow* window;
};

Window::Window(std::optional<ivec2> size) : system_(std::make_unique<System>(size)) {
    glfwSetWindowUserPointer(system_->window, this);
    listenTo(system_->window);
    glfwSetWindowSizeLimits(system_->window, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    setIcon(system_->window);
    glfwMakeContextCurrent(system_->window);
    loadOpenGl(glfwGetProcAddress);
    glfwSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // blinking would keep an idle window drawing
    ImGui_ImplGlfw_InitForOpenGL(system_->window, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Window::gatherEvents(double seconds) {
    if (seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
}

bool Window::isDown(int key) const { return glfwGetKey(system_->window, key) == GLFW_PRESS; }

bool Window::readGamepad(GLFWgamepadstate& state) {
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; joystick++)
        if (glfwGetGamepadState(joystick, &state)) return true;
    return false;
}

void Window::passKey(const InputEvent& key) {
    ImGui_ImplGlfw_KeyCallback(system_->window, compat::kBackEndKnowsLayouts ? key.code : key.printed,
                               key.scancode, key.action, key.mods);
}

void Window::beginFrame() { ImGui_ImplGlfw_NewFrame(); }

void Window::showFrame() { glfwSwapBuffers(system_->window); }

void Window::restore() { glfwRestoreWindow(system_->window); }

void Window::setTitle(const std::string& title) { glfwSetWindowTitle(system_->window, title.c_str()); }

ivec2 Window::size() const {
    ivec2 size;
    glfwGetWindowSize(system_->window, &size.x, &size.y);
    return size;
}

ivec2 Window::framebufferSize() const {
    ivec2 size;
    glfwGetFramebufferSize(system_->window, &size.x, &size.y);
    return size;
}

float Window::displayScale() const {
    float scale = 1;
    glfwGetWindowContentScale(system_->window, &scale, nullptr);
    return scale / density();
}

bool Window::visible() const {
    const ivec2 pixels = framebufferSize();
    return pixels.x > 0 && pixels.y > 0 && !glfwGetWindowAttrib(system_->window, GLFW_ICONIFIED);
}

}  // namespace fieldwalk::viewer
