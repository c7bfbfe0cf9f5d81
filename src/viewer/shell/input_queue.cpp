#include "shell/input_queue.hpp"

#include <cctype>

#include "ui/imgui_compat.hpp"
// The compatibility header configures ImGui, so it comes first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

namespace fieldwalk::viewer {
namespace {

constexpr vec2 kNowhere{-FLT_MAX};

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

int modifierOf(int key) {
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return GLFW_MOD_SHIFT;
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) return GLFW_MOD_CONTROL;
    return key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER ? GLFW_MOD_SUPER : 0;
}

bool holdsControl(int mods) {
#ifdef __APPLE__
    return (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
#else
    return (mods & GLFW_MOD_CONTROL) != 0;
#endif
}

}  // namespace

void InputQueue::push(GLFWwindow* window, Event event) {
    if (auto* queue = static_cast<InputQueue*>(glfwGetWindowUserPointer(window)))
        queue->events_.push_back(std::move(event));
}

InputQueue::InputQueue(GLFWwindow* window) : window_(window), pointer_(kNowhere) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
        push(w, {Kind::Move, {x, y}});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* w, int entered) {
        if (!entered) push(w, {Kind::Move, kNowhere});
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int button, int action, int mods) {
        push(w, {.kind = Kind::Button, .code = button, .action = action, .mods = mods});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) { push(w, {Kind::Scroll, {x, y}}); });
    glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
        push(w, {.kind = Kind::Key, .code = key, .scancode = scancode, .action = action, .mods = mods});
    });
    glfwSetCharCallback(
        window, [](GLFWwindow* w, unsigned letter) { push(w, {.kind = Kind::Letter, .code = int(letter)}); });
    glfwSetDropCallback(window, [](GLFWwindow* w, int count, const char** paths) {
        for (int i = 0; i < count; i++) push(w, {.kind = Kind::Drop, .file = paths[i]});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* w) { push(w, {Kind::Close}); });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* w) {
        if (auto* queue = static_cast<InputQueue*>(glfwGetWindowUserPointer(w))) queue->exposed_ = true;
    });
}

InputQueue::~InputQueue() { glfwSetWindowUserPointer(window_, nullptr); }

void InputQueue::applyKey(const Event& event, FrameInput& input) {
    // On X11 a modifier's own event carries the state from before it.
    const int own = modifierOf(event.code);
    mods_ = event.action == GLFW_RELEASE ? event.mods & ~own : event.mods | own;
    const int key = printedKey(event.code, event.scancode);
    ImGui_ImplGlfw_KeyCallback(window_, compat::kBackEndKnowsLayouts ? event.code : key, event.scancode,
                               event.action, event.mods);
    if (event.action == GLFW_RELEASE) return;
    // A French keyboard's digits need Shift, so without Ctrl that row counts by place.
    const bool isDigit = event.code >= GLFW_KEY_0 && event.code <= GLFW_KEY_9 && !holdsControl(mods_);
    input.keys.push_back({isDigit ? event.code : key, holdsControl(mods_), (mods_ & GLFW_MOD_SHIFT) != 0,
                          event.action == GLFW_REPEAT});
}

void InputQueue::apply(const Event& event, FrameInput& input) {
    switch (event.kind) {
        case Kind::Move:
            if (event.amount != kNowhere || buttons_ == 0) pointer_ = event.amount;
            return;
        case Kind::Button:
            mods_ = event.mods;
            buttons_ &= ~(1u << event.code);
            if (event.action == GLFW_PRESS) buttons_ |= 1u << event.code;
            return;
        case Kind::Scroll: return ImGui_ImplGlfw_ScrollCallback(window_, event.amount.x, event.amount.y);
        case Kind::Key: return applyKey(event, input);
        case Kind::Letter:
            // No key prints this by itself, and layouts differ in how it is reached.
            if (event.code == '?') input.keys.push_back({'?'});
            return ImGui_ImplGlfw_CharCallback(window_, unsigned(event.code));
        case Kind::Drop: return input.droppedFiles.push_back(event.file);
        case Kind::Close: input.closeRequested = true;
    }
}

FrameInput InputQueue::deliver() {
    FrameInput input;
    const auto adds = [](const Event& event) {
        return event.kind == Kind::Move || event.kind == Kind::Scroll;
    };
    for (bool more = pending(); more;) {
        const Event event = std::move(events_.front());
        events_.pop_front();
        apply(event, input);
        more = adds(event) && pending() && events_.front().kind == event.kind;
    }
    ImGui_ImplGlfw_NewFrame();
    compat::setPointer(pointer_, buttons_);
    compat::setModifiers(holdsControl(mods_), (mods_ & GLFW_MOD_SHIFT) != 0);
    return input;
}

}  // namespace fieldwalk::viewer
