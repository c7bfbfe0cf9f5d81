// The page's canvas. Its input comes from src/web/page/input.js.
#include "shell/window.hpp"

#include <cctype>
#include <map>
#include <set>

#include <GLFW/glfw3.h>

#include "fieldwalk/io/browser.hpp"
#include "ui/imgui_compat.hpp"

namespace fieldwalk::viewer {
namespace {

using nlohmann::json;

/// From a KeyboardEvent's `code`, which names a place on a US keyboard as GLFW's codes do.
int keyAt(const std::string& code) {
    static const std::map<std::string, int> kNamed{{"Space", GLFW_KEY_SPACE},
                                                   {"Escape", GLFW_KEY_ESCAPE},
                                                   {"Enter", GLFW_KEY_ENTER},
                                                   {"Tab", GLFW_KEY_TAB},
                                                   {"Backspace", GLFW_KEY_BACKSPACE},
                                                   {"Delete", GLFW_KEY_DELETE},
                                                   {"Home", GLFW_KEY_HOME},
                                                   {"End", GLFW_KEY_END},
                                                   {"PageUp", GLFW_KEY_PAGE_UP},
                                                   {"PageDown", GLFW_KEY_PAGE_DOWN},
                                                   {"ArrowLeft", GLFW_KEY_LEFT},
                                                   {"ArrowRight", GLFW_KEY_RIGHT},
                                                   {"ArrowUp", GLFW_KEY_UP},
                                                   {"ArrowDown", GLFW_KEY_DOWN},
                                                   {"F1", GLFW_KEY_F1},
                                                   {"NumpadEnter", GLFW_KEY_KP_ENTER},
                                                   {"ShiftLeft", GLFW_KEY_LEFT_SHIFT},
                                                   {"ShiftRight", GLFW_KEY_RIGHT_SHIFT},
                                                   {"ControlLeft", GLFW_KEY_LEFT_CONTROL},
                                                   {"ControlRight", GLFW_KEY_RIGHT_CONTROL}};
    if (code.starts_with("Key") || code.starts_with("Digit")) return code.back();
    const auto found = kNamed.find(code);
    return found == kNamed.end() ? GLFW_KEY_UNKNOWN : found->second;
}

/// `letter` is a KeyboardEvent's `key`. A layout without Latin letters has them by their places.
int printedOn(int key, const std::string& letter) {
    return letter.size() == 1 ? std::toupper(std::uint8_t(letter[0])) : key;
}

InputEvent eventOf(const json& said) {
    using enum InputEvent::Kind;
    const std::string kind = said["kind"];
    const vec2 amount =
        said.contains("x") ? vec2(said["x"].get<float>(), said["y"].get<float>()) : InputEvent::kNowhere;
    if (kind == "move") return {Move, amount};
    if (kind == "scroll") return {Scroll, amount};
    if (kind == "letter") return {.kind = Letter, .code = said["point"]};
    if (kind == "drop") return {.kind = Drop, .file = said["file"].get<std::string>()};
    const int mods = (said.value("control", false) ? GLFW_MOD_CONTROL : 0) |
                     (said.value("shift", false) ? GLFW_MOD_SHIFT : 0);
    const int action = !said["down"] ? GLFW_RELEASE : said.value("repeat", false) ? GLFW_REPEAT : GLFW_PRESS;
    if (kind == "button")
        return {.kind = Button, .amount = amount, .code = said["button"], .action = action, .mods = mods};
    const int key = keyAt(said["code"]);
    return {.kind = Key, .code = key, .printed = printedOn(key, said["key"]), .action = action, .mods = mods};
}

}  // namespace

struct Window::System {
    ivec2 size{1}, pixels{1};
    bool hasContext = true;
    std::set<int> keysDown;
    std::chrono::steady_clock::time_point lastFrame = std::chrono::steady_clock::now();
};

Window::Window(std::optional<ivec2> /*size*/) : system_(std::make_unique<System>()) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.SetClipboardTextFn = [](void*, const char* text) { callHost("writeClipboard", text); };
    io.GetClipboardTextFn = [](void*) {
        static std::string text;
        return (text = callHost("readClipboard")).c_str();
    };
    ImGui_ImplOpenGL3_Init();
    gatherEvents(0);
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Window::gatherEvents(double /*seconds*/) {
    const json news = callHost("takeNews");
    system_->size = {news["width"].get<int>(), news["height"].get<int>()};
    system_->pixels = {news["columns"].get<int>(), news["rows"].get<int>()};
    system_->hasContext = news["hasContext"];
    exposed |= news["cleared"].get<bool>();
    for (const json& event : news["events"]) events.push_back(eventOf(event));
}

bool Window::isDown(int key) const { return system_->keysDown.contains(key); }

bool Window::readGamepad(GLFWgamepadstate& state) {
    // Where GLFW's buttons are among those of the browser's standard layout.
    constexpr std::array kButtons{0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
    constexpr int kFirstTrigger = 6;
    json pad = callHost("gamepad");
    if (pad.is_null()) return false;
    for (std::size_t i = 0; i < kButtons.size(); i++) state.buttons[i] = pad["buttons"][kButtons[i]] > 0.5;
    for (int i = 0; i < GLFW_GAMEPAD_AXIS_LEFT_TRIGGER; i++) state.axes[i] = pad["axes"][i];
    for (const int i : {0, 1})
        state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + i] =
            2 * pad["buttons"][kFirstTrigger + i].get<float>() - 1;
    return true;
}

void Window::passKey(const InputEvent& key) {
    static const std::map<int, int> kForText{{GLFW_KEY_TAB, ImGuiKey_Tab},
                                             {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
                                             {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
                                             {GLFW_KEY_UP, ImGuiKey_UpArrow},
                                             {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
                                             {GLFW_KEY_HOME, ImGuiKey_Home},
                                             {GLFW_KEY_END, ImGuiKey_End},
                                             {GLFW_KEY_DELETE, ImGuiKey_Delete},
                                             {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
                                             {GLFW_KEY_ENTER, ImGuiKey_Enter},
                                             {GLFW_KEY_KP_ENTER, ImGuiKey_Enter},
                                             {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
                                             {'A', ImGuiKey_A},
                                             {'C', ImGuiKey_C},
                                             {'V', ImGuiKey_V},
                                             {'X', ImGuiKey_X},
                                             {'Y', ImGuiKey_Y},
                                             {'Z', ImGuiKey_Z}};
    const bool down = key.action != GLFW_RELEASE;
    if (down)
        system_->keysDown.insert(key.code);
    else
        system_->keysDown.erase(key.code);
    if (const auto found = kForText.find(key.printed); found != kForText.end())
        compat::setKey(found->second, down);
}

void Window::beginFrame() {
    constexpr float kShortestStep = 1e-4f;  // a browser's clock is coarse, and ImGui refuses a step of 0
    const auto now = std::chrono::steady_clock::now();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = vec2(size());
    io.DisplayFramebufferScale = vec2(framebufferSize()) / vec2(size());
    io.DeltaTime = std::max(
        std::chrono::duration<float>(now - std::exchange(system_->lastFrame, now)).count(), kShortestStep);
}

// The browser shows the canvas by itself.
void Window::showFrame() {
    constexpr std::array kCursors{"default",   "text",        "move",        "ns-resize",
                                  "ew-resize", "nesw-resize", "nwse-resize", "pointer"};
    const auto cursor = std::size_t(ImGui::GetMouseCursor());
    callHost("frameShown", kCursors[cursor < kCursors.size() ? cursor : 0]);
}

ivec2 Window::size() const { return system_->size; }

ivec2 Window::framebufferSize() const { return system_->pixels; }

float Window::displayScale() const { return 1; }

bool Window::visible() const { return system_->hasContext; }

void Window::restore() {}

void Window::setTitle(const std::string& title) { callHost("setTitle", title); }

}  // namespace fieldwalk::viewer
