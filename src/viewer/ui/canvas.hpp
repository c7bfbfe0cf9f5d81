// What the widgets stand on: boxes, text, and the state that they share from frame to frame.
#pragma once

#include <string_view>

#include "model/wording.hpp"
#include "ui/theme.hpp"

namespace fieldwalk::viewer {

/// A rectangle in window units, with y downward.
struct Box {
    vec2 low{0}, high{0};

    static Box at(vec2 corner, vec2 size) { return {corner, corner + size}; }
    vec2 size() const { return high - low; }
    vec2 center() const { return (low + high) / 2.0f; }
    /// (0, 0) is the top left and (1, 1) the bottom right.
    vec2 point(vec2 share) const { return low + size() * share; }
    Box inset(vec2 margin) const { return {low + margin, high - margin}; }
    // These split a strip off the box and return it.
    Box cutLeft(float width) { return {{(low.x += width) - width, low.y}, {low.x, high.y}}; }
    Box cutRight(float width) { return {{high.x -= width, low.y}, {high.x + width, high.y}}; }
    Box cutTop(float height) { return {{low.x, (low.y += height) - height}, {high.x, low.y}}; }
    Box cutBottom(float height) { return {{low.x, high.y -= height}, {high.x, high.y + height}}; }
};

/// Kept as the ImGui context's user data.
struct UiState {
    Theme theme;
    bool escapePressed = false, enterPressed = false;
    bool hoverTaken = false;  ///< by a control earlier in this frame
    bool wantsFrame = false;  ///< something will change without any input
    bool repaint = false;     ///< a texture has changed, which the interface's vertices do not show
    int contextsLost = 0;     ///< each loss takes every texture with it

    vec2 hoverCorner{0};  ///< of the item that the pointer rests on
    double hoverStart = 0;
    int hoverFrame = 0;

    ImGuiID typingId = 0;  ///< the value that is being typed
    std::string typedText;
    int typingFrames = 0;
    float grabOffset = 0;  ///< from the pointer to the knob that it holds
};

inline UiState& ui() { return *static_cast<UiState*>(ImGui::GetIO().UserData); }
inline ImDrawList& pen() { return *ImGui::GetWindowDrawList(); }

/// A length at scale 1, in whole window units.
inline float px(float length) { return std::round(length * ui().theme.scale()); }
inline vec2 px(float x, float y) { return {px(x), px(y)}; }

inline constexpr vec2 kAlignLeft{0, 0.5f}, kAlignCenter{0.5f, 0.5f}, kAlignRight{1, 0.5f};

vec2 textSize(std::string_view text, Type type = Type::Body);
/// `align` is the point of the text's box that lies at `anchor`. Returns that box.
Box drawText(vec2 anchor, vec2 align, std::string_view text, ImU32 color = kTextColor,
             Type type = Type::Body);
void fill(Box box, ImU32 color, float rounding = 0);
struct TagStyle {
    Type type;
    vec2 margins;  ///< pixels, both sides together
    float rounding;
};
/// Text on a dark lozenge, to lie on the picture.
Box drawTag(vec2 anchor, vec2 align, std::string_view text, ImU32 color, const TagStyle& style);
Box drawTag(vec2 anchor, vec2 align, std::string_view text, ImU32 color = kTextColor);
/// The text, shortened with an ellipsis until it fits.
std::string fitted(std::string text, float width, Type type = Type::Body);

/// Takes the next full-width row of the window's layout.
Box takeRow(float height);
/// The same, as two boxes side by side.
std::array<Box, 2> rowOfTwo(float height);

/// Tells any observer where a control is. `touch` does it for its own.
void announce(const std::string& name, Box box);

struct Touch {
    bool clicked = false, hovered = false, held = false, grabbed = false;
};

/// An invisible control, under any made earlier in the frame. It leaves the layout's cursor where it was.
Touch touch(const std::string& name, Box box, ImGuiButtonFlags buttons = ImGuiButtonFlags_MouseButtonLeft);

/// Begins a window that fills `box` and paints nothing of its own; close it with ImGui::End.
void beginRegion(const char* name, Box box);

}  // namespace fieldwalk::viewer
