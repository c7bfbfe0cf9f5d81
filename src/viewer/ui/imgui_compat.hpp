// Dear ImGui, with GLM's vec2 as its own, and everything that differs between versions 1.86 and 1.92.
#pragma once

#include <bit>

#include "fieldwalk/base/math.hpp"

#define IM_VEC2_CLASS_EXTRA                 \
    ImVec2(glm::vec2 v) : x(v.x), y(v.y) {} \
    operator glm::vec2() const { return {x, y}; }
#include <imgui.h>
#include <imgui_impl_opengl3.h>

namespace fieldwalk::viewer::compat {

/// From 1.92, glyphs are drawn on demand at any size; before, each size is baked into the atlas.
#define FIELDWALK_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

inline void pushFont(ImFont* font, [[maybe_unused]] float size) {
#if FIELDWALK_DYNAMIC_FONTS
    ImGui::PushFont(font, size);
#else
    ImGui::PushFont(font);
#endif
}

/// `density` is framebuffer pixels to a window unit, which baked glyphs were enlarged by.
inline void setDefaultFontSize([[maybe_unused]] float size, [[maybe_unused]] float density) {
#if FIELDWALK_DYNAMIC_FONTS
    ImGui::GetStyle().FontSizeBase = size;
#else
    ImGui::GetIO().FontGlobalScale = 1 / density;
#endif
}

/// Replaces the back end's copy of an atlas that has been baked again.
inline void uploadFontsAgain() {
#if !FIELDWALK_DYNAMIC_FONTS
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

/// A pointer before 1.91.4, and a number since.
inline ImTextureID textureId(unsigned texture) {
    using Bits =
        std::conditional_t<sizeof(ImTextureID) == sizeof(std::uint64_t), std::uint64_t, std::uint32_t>;
    return std::bit_cast<ImTextureID>(Bits(texture));
}

/// A child window that scrolls, with the style's padding and no border.
inline void beginPaddedChild(const char* name, vec2 size) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(name, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(name, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

/// Whether the GLFW back end itself turns a key's place into the letter printed on it.
inline constexpr bool kBackEndKnowsLayouts = IMGUI_VERSION_NUM >= 18700;
inline constexpr int kMouseButtons = 3;

/// The pointer's state for the coming frame, in place of whatever the back end polled.
inline void setPointer(vec2 position, unsigned buttonBits) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(position.x, position.y);
    for (int i = 0; i < kMouseButtons; i++) io.AddMouseButtonEvent(i, (buttonBits >> i & 1) != 0);
#else
    io.MousePos = position;
    for (int i = 0; i < kMouseButtons; i++) io.MouseDown[i] = (buttonBits >> i & 1) != 0;
#endif
}

inline void addScroll(vec2 notches) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.AddMouseWheelEvent(notches.x, notches.y);
#else
    io.MouseWheelH += notches.x;
    io.MouseWheel += notches.y;
#endif
}

/// For where there is no back end to do it. `key` is an ImGuiKey.
inline void setKey(int key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.AddKeyEvent(ImGuiKey(key), down);
#else
    io.KeyMap[key] = key;
    io.KeysDown[key] = down;
#endif
}

inline void setModifiers(bool control, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
#else
    io.KeyCtrl = control;
    io.KeyShift = shift;
#endif
}

}  // namespace fieldwalk::viewer::compat
