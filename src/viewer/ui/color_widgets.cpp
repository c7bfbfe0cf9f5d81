#include "ui/color_widgets.hpp"

#include <fmt/format.h>

namespace fieldwalk::viewer {
namespace {

constexpr int kChooserColumns = 9, kChooserRows = 3;
constexpr std::array<Swatch, kChooserColumns> kOwnSwatches{Swatch::Head, Swatch::Hair,    Swatch::Torso,
                                                           Swatch::Legs, Swatch::Feet,    Swatch::Accent,
                                                           Swatch::Trim, Swatch::Leather, Swatch::Eyes};
constexpr std::array<unsigned, 17> kReadyColors{0xd9443c, 0xf0823a, 0xf7cf4a, 0x8cc152, 0x2f8f6b, 0x58bfd6,
                                                0x3b6fd4, 0x8558c9, 0xf08fb4, 0xffffff, 0xf2e6c8, 0xb9c1cc,
                                                0x6f7784, 0x2b2f3a, 0x6b4128, 0xb97a4b, 0xe0b040};

void drawColorWheel(vec2 center, float radius) {
    constexpr int kSlices = 6;
    for (int i = 0; i < kSlices; i++) {
        pen().PathArcTo(center, 0.72f * radius, 2 * kPi * float(i) / kSlices,
                        2 * kPi * float(i + 1) / kSlices, 6);
        pen().PathStroke(ImColor::HSV(float(i) / kSlices, 0.7f, 1), 0, 0.55f * radius);
    }
}

}  // namespace

std::optional<vec3> colorPicker(const std::string& name, vec3 current, Box anchor, bool open) {
    if (!beginMenu(name + " picker", anchor, open)) return std::nullopt;
    ImGui::SetNextItemWidth(px(220));
    const bool changed =
        ImGui::ColorPicker3("##picker", &current.x,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                                ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoSmallPreview);
    ImGui::EndPopup();
    return changed ? std::optional(glm::round(current * 255.0f) / 255.0f) : std::nullopt;
}

std::optional<Tint> colorChooser(const std::string& name, const Tint& current, const Palette& palette,
                                 Box box) {
    const vec2 pitch = box.size() / vec2(kChooserColumns, kChooserRows);
    const float radius = std::min(pitch.x, pitch.y) / 2 - px(2);
    int used = 0;
    const auto nextCell = [&] {
        const ivec2 cell(used % kChooserColumns, used / kChooserColumns);
        used++;
        return Box::at(box.low + pitch * vec2(cell), pitch);
    };
    std::optional<Tint> chosen;
    const auto offer = [&](const Tint& tint, std::string_view label) {
        const Box cell = nextCell();
        const Touch state = touch(fmt::format("{}/{}", name, label), cell);
        if (tint.swatch && wantsTip())
            tip(titled(label), "One of the character's colours: a shape in it follows when that changes");
        const float own = tint == current ? radius - px(2) : radius;
        // The character's own are square.
        fill({cell.center() - own, cell.center() + own}, rgb(palette[tint]), tint.swatch ? px(4) : own);
        const ImU32 rim = tint == current || state.hovered ? kTextColor : rgb(0xffffff, 36);
        const float outer = tint == current ? radius + px(1) : radius;
        pen().AddRect(cell.center() - outer, cell.center() + outer, rim, tint.swatch ? px(5) : outer, 0,
                      px(1));
        if (state.clicked) chosen = tint;
    };
    for (const Swatch swatch : kOwnSwatches) offer({swatch}, kSwatchNames[std::size_t(swatch)]);
    for (const unsigned hex : kReadyColors) offer({.srgb = colorFromHex(hex)}, fmt::format("#{:06x}", hex));
    const Box more = nextCell();
    const bool clicked = touch(name + "/more", more).clicked;
    tip("Any colour");
    drawColorWheel(more.center(), radius);
    if (const auto picked = colorPicker(name, palette[current], {box.low, box.high}, clicked))
        chosen = {.srgb = *picked};
    return chosen;
}

}  // namespace fieldwalk::viewer
