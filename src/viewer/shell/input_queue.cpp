#include "shell/input_queue.hpp"

#include "ui/imgui_compat.hpp"
// The compatibility header configures ImGui, so it comes first.
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

namespace fieldwalk::viewer {
namespace {

constexpr vec2 kNowhere{-FLT_MAX};

/// GLFW's codes name places on a US keyboard, but Ctrl+Z belongs to whichever key says Z.
int printedKey(int key, int scancode) {
    const char* name =
        key > GLFW_KEY_SPACE && key < GLFW_KEY_ESCAPE ? glfwGetKeyName(key, scancode) : nullptr;
    if (!name || name[0] == 0 || name[1] != 0) return key;
    if (name[0] >= 'a' && name[0] <= 'z') return GLFW_KEY_A + (name[0] - 'a');
    return key;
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
    if (event.action != GLFW_RELEASE)
        input.keys.push_back(
            {key, holdsControl(mods_), (mods_ & GLFW_MOD_SHIFT) != 0, event.action == GLFW_REPEAT});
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
        case Kind::Letter: return ImGui_ImplGlfw_CharCallback(window_, unsigned(event.code));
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
