#include "shell/window.hpp"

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

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

bool isOnWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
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
    return windowSizeFor(area, scale, isOnWayland());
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
                             "). Install your GPU's driver, or Mesa's software renderer (on Debian and "
                             "Ubuntu: libglx-mesa0 and libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1");
}

void setIcon(GLFWwindow* window) {
    std::vector<Image> icons = windowIcons();
    std::vector<GLFWimage> images;
    images.reserve(icons.size());
    for (Image& icon : icons) images.push_back({icon.size.x, icon.size.y, &icon.at(0, 0).r});
    glfwSetWindowIcon(window, int(images.size()), images.data());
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
    std::vector<Image> icons;
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path == "assets/fieldwalk.png") icons.push_back(decodePng(file.text));
    while (!icons.empty() && icons.back().size.x >= 2 * kSmallestIcon)
        icons.push_back(shrunk(icons.back(), 2));
    return icons;
}

Window::Library::Library() {
    if (!glfwInit())
        throw std::runtime_error("there is no display to open the viewer on (" + lastError() +
                                 "). Start it from a desktop, or draw without one: "
                                 "fieldwalk render -o figure.png, or fieldwalk export -o walk.gif");
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window(std::optional<ivec2> size)
    : window_(openWindow(size ? *size : usualSize()), glfwDestroyWindow) {
    glfwSetWindowSizeLimits(handle(), 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    setIcon(handle());
    glfwMakeContextCurrent(handle());
    loadOpenGl(glfwGetProcAddress);
    glfwSwapInterval(1);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigInputTextCursorBlink = false;  // blinking would keep an idle window drawing
    ImGui_ImplGlfw_InitForOpenGL(handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

ivec2 Window::size() const {
    ivec2 size;
    glfwGetWindowSize(handle(), &size.x, &size.y);
    return size;
}

ivec2 Window::framebufferSize() const {
    ivec2 size;
    glfwGetFramebufferSize(handle(), &size.x, &size.y);
    return size;
}

float Window::density() const {
    const float ratio = float(framebufferSize().x) / float(std::max(size().x, 1));
    // The two sizes are read at different moments of a resize, so only a clear difference counts.
    return std::max(1.0f, std::round(ratio * 4) / 4);
}

float Window::displayScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle(), &scale, nullptr);
    return scale / density();
}

bool Window::visible() const {
    const ivec2 pixels = framebufferSize();
    return pixels.x > 0 && pixels.y > 0 && !glfwGetWindowAttrib(handle(), GLFW_ICONIFIED);
}

}  // namespace fieldwalk::viewer
