// Colours, fonts and sizes.
#pragma once

#include <array>
#include <string>

#include "ui/imgui_compat.hpp"

namespace fieldwalk::viewer {

constexpr ImU32 rgb(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16 & 255, hex >> 8 & 255, hex & 255, alpha);
}

/// From sRGB in 0 to 1.
inline ImU32 rgb(vec3 color) { return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1}); }

constexpr ImU32 withAlpha(ImU32 color, unsigned alpha) {
    return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

inline constexpr ImU32 kPanelColor = rgb(0x1c1f26);
inline constexpr ImU32 kSunkenColor = rgb(0x14161b);
inline constexpr ImU32 kRaisedColor = rgb(0x282c35);
inline constexpr ImU32 kHoverColor = rgb(0x343945);
inline constexpr ImU32 kLineColor = rgb(0x2d313b);
inline constexpr ImU32 kTrackColor = rgb(0x414755);
inline constexpr ImU32 kTextColor = rgb(0xe9ebf0);
inline constexpr ImU32 kLabelColor = rgb(0xc9ced8);
inline constexpr ImU32 kMutedColor = rgb(0x9aa2b1);
inline constexpr ImU32 kFaintColor = rgb(0x646c7c);
inline constexpr ImU32 kAccentColor = rgb(0xff9466);
inline constexpr ImU32 kOnAccentColor = rgb(0x24130b);
inline constexpr ImU32 kProblemColor = rgb(0xff7b7b);
inline constexpr ImU32 kGoodColor = rgb(0x7fd6a4);
inline constexpr ImU32 kOverlayColor = rgb(0x1c1f26, 225);  ///< behind text that lies on the picture

inline constexpr std::array kAxisColors{rgb(0xff6b6b), rgb(0x6fe08a), rgb(0x62b0ff)};

/// The last three are for the lessons' board, and follow its scale.
enum class Type { Body, Strong, Small, Title, Banner, Lecture, Listing };

struct Font {
    ImFont* face = nullptr;
    float size = 0;
};

/// The fonts and ImGui's style, for one scale at a time.
class Theme {
public:
    /// Call between frames. `density` is framebuffer pixels to a window unit.
    void setScale(float scale, float boardScale, float density);
    float scale() const { return scale_; }
    float boardScale() const { return boardScale_; }
    Font font(Type type) const { return fonts_[std::size_t(type)]; }

private:
    void loadFonts();

    std::array<Font, 7> fonts_;
    float scale_ = 0, boardScale_ = 0, density_ = 0;
};

}  // namespace fieldwalk::viewer
