#include "shell/input_queue.hpp"

#include <GLFW/glfw3.h>

#include "ui/imgui_compat.hpp"

namespace fieldwalk::viewer {
namespace {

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

void InputQueue::applyKey(const InputEvent& event, FrameInput& input) {
    // On X11 a modifier's own event carries the state from before it.
    const int own = modifierOf(event.code);
    mods_ = event.action == GLFW_RELEASE ? event.mods & ~own : event.mods | own;
    window_.passKey(event);
    if (event.action == GLFW_RELEASE) return;
    // A French keyboard's digits need Shift, so without Ctrl that row counts by place.
    const bool isDigit = event.code >= GLFW_KEY_0 && event.code <= GLFW_KEY_9 && !holdsControl(mods_);
    input.keys.push_back({isDigit ? event.code : event.printed, holdsControl(mods_),
                          (mods_ & GLFW_MOD_SHIFT) != 0, event.action == GLFW_REPEAT});
}

void InputQueue::apply(const InputEvent& event, FrameInput& input) {
    switch (event.kind) {
        case InputEvent::Kind::Move:
            if (event.amount != InputEvent::kNowhere || buttons_ == 0) pointer_ = event.amount;
            return;
        case InputEvent::Kind::Button:
            mods_ = event.mods;
            // A touch that turns into a pinch is let go nowhere, so that it clicks nothing.
            if (event.amount == InputEvent::kNowhere) pointer_ = event.amount;
            buttons_ &= ~(1u << event.code);
            if (event.action == GLFW_PRESS) buttons_ |= 1u << event.code;
            return;
        case InputEvent::Kind::Scroll: return compat::addScroll(event.amount);
        case InputEvent::Kind::Key: return applyKey(event, input);
        case InputEvent::Kind::Letter:
            // No key prints this by itself, and layouts differ in how it is reached.
            if (event.code == '?') input.keys.push_back({'?'});
            return ImGui::GetIO().AddInputCharacter(unsigned(event.code));
        case InputEvent::Kind::Drop: return input.droppedFiles.push_back(event.file);
        case InputEvent::Kind::Close: input.closeRequested = true;
    }
}

FrameInput InputQueue::deliver() {
    FrameInput input;
    const auto adds = [](const InputEvent& event) {
        return event.kind == InputEvent::Kind::Move || event.kind == InputEvent::Kind::Scroll;
    };
    for (bool more = pending(); more;) {
        const InputEvent event = std::move(window_.events.front());
        window_.events.pop_front();
        apply(event, input);
        more = adds(event) && pending() && window_.events.front().kind == event.kind;
    }
    window_.beginFrame();
    compat::setPointer(pointer_, buttons_);
    compat::setModifiers(holdsControl(mods_), (mods_ & GLFW_MOD_SHIFT) != 0);
    return input;
}

}  // namespace fieldwalk::viewer
