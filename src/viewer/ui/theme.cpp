#include "ui/theme.hpp"

#include "fieldwalk/assets/embedded.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr std::array kFontSizes{16.0f, 16.0f, 14.0f, 20.0f, 36.0f, 25.0f, 22.0f};  ///< line heights, by Type
/// Latin, Greek and Cyrillic for file names; dashes, quotes, the ellipsis and arrows.
constexpr std::array<ImWchar, 11> kWideGlyphs{0x20,   0x17f,  0x391,  0x3c9,  0x400, 0x45f,
                                              0x2013, 0x2026, 0x2190, 0x2193, 0};

/// ASCII, and the signs of the lessons' formulas.
constexpr std::array<ImWchar, 9> kBoardGlyphs{0x20, 0x7e, 0xb0, 0xb2, 0x2212, 0x2212, 0x221a, 0x221a, 0};

void setColors(ImGuiStyle& style) {
    const auto paint = [&style](ImU32 color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(kTextColor, {ImGuiCol_Text});
    paint(kMutedColor, {ImGuiCol_TextDisabled});
    paint(kPanelColor, {ImGuiCol_WindowBg});
    paint(rgb(0x23272f), {ImGuiCol_PopupBg});
    paint(kSunkenColor, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(kRaisedColor, {ImGuiCol_Button});
    paint(kHoverColor, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint(kTrackColor, {ImGuiCol_Border, ImGuiCol_Header, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                        ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    paint(kHoverColor, {ImGuiCol_Separator});
    paint(kAccentColor,
          {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    paint(withAlpha(kAccentColor, 90), {ImGuiCol_TextSelectedBg});
    paint(rgb(0x08090c, 140), {ImGuiCol_ModalWindowDimBg});
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
}

ImGuiStyle styleAt(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {16, 12};
    style.FramePadding = {9, 6};
    style.ItemSpacing = {8, 6};
    style.ScrollbarSize = 10;
    style.WindowRounding = 10;
    style.PopupRounding = style.ChildRounding = 8;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 6;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    setColors(style);
    return style;
}

}  // namespace

void Theme::loadFonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const bool first = fonts_[0].face == nullptr;
    if (!first) atlas.Clear();
    for (std::size_t i = 0; i < fonts_.size(); i++) {
        const auto type = Type(i);
        Font& font = fonts_[i];
        const std::string_view file =
            embeddedFonts()[type == Type::Strong || type == Type::Title || type == Type::Banner].text;
        ImFontConfig config;
        config.SizePixels = font.size * (FIELDWALK_DYNAMIC_FONTS ? 1 : density_);
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.15f;  // light strokes on a dark ground look thin otherwise
        config.FontDataOwnedByAtlas = false;
        font.face = atlas.AddFontFromMemoryTTF(
            const_cast<char*>(file.data()), int(file.size()), config.SizePixels, &config,
            type < Type::Banner ? kWideGlyphs.data() : kBoardGlyphs.data());
    }
    if (!first) compat::uploadFontsAgain();
}

void Theme::setScale(float scale, float boardScale, float density) {
    if (scale == scale_ && boardScale == boardScale_ && density == density_) return;
    scale_ = scale;
    boardScale_ = boardScale;
    density_ = density;
    for (std::size_t i = 0; i < fonts_.size(); i++)
        fonts_[i].size = std::round(kFontSizes[i] * (Type(i) < Type::Banner ? scale : boardScale));
    if (!FIELDWALK_DYNAMIC_FONTS || !fonts_[0].face) loadFonts();
    ImGui::GetStyle() = styleAt(scale);
    compat::setDefaultFontSize(fonts_[0].size, density);
}

}  // namespace fieldwalk::viewer
