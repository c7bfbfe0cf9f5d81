#include "ui/canvas.hpp"

#include <algorithm>
#include <utility>

#include "ui/observer.hpp"

namespace fieldwalk::viewer {

vec2 textSize(std::string_view text, Type type) {
    const Font font = ui().theme.font(type);
    if (text.empty()) return {0, font.size};
    return font.face->CalcTextSizeA(font.size, FLT_MAX, 0, text.data(), text.data() + text.size());
}

Box drawText(vec2 anchor, vec2 align, std::string_view text, ImU32 color, Type type) {
    const Font font = ui().theme.font(type);
    const vec2 size = textSize(text, type);
    const vec2 corner = glm::round(anchor - size * align);
    if (!text.empty())
        pen().AddText(font.face, font.size, corner, color, text.data(), text.data() + text.size());
    return Box::at(corner, size);
}

void fill(Box box, ImU32 color, float rounding) { pen().AddRectFilled(box.low, box.high, color, rounding); }

Box drawTag(vec2 anchor, vec2 align, std::string_view text, ImU32 color, const TagStyle& style) {
    const vec2 size = glm::round(textSize(text, style.type)) + style.margins;
    const Box box = Box::at(glm::round(anchor - size * align), size);
    fill(box, kOverlayColor, style.rounding);
    drawText(box.center(), kAlignCenter, text, color, style.type);
    return box;
}

Box drawTag(vec2 anchor, vec2 align, std::string_view text, ImU32 color) {
    return drawTag(anchor, align, text, color, {Type::Small, px(20, 10), px(12)});
}

std::string fitted(std::string text, float width, Type type) {
    if (textSize(text, type).x <= width) return text;
    const auto continuesALetter = [](char byte) { return (byte & 0xc0) == 0x80; };
    while (!text.empty() && textSize(text + "…", type).x > width) {
        while (text.size() > 1 && continuesALetter(text.back())) text.pop_back();
        text.pop_back();
    }
    return text + "…";
}

Box takeRow(float height) {
    const Box row = Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, height});
    ImGui::Dummy(row.size());
    return row;
}

void announce(const std::string& name, Box box) {
    if (observer) observer->sawControl(name, box);
}

std::array<Box, 2> rowOfTwo(float height) {
    Box row = takeRow(height);
    const float width = std::floor((row.size().x - px(6)) / 2);
    return {row.cutLeft(width), row.cutRight(width)};
}

Touch touch(const std::string& name, Box box, ImGuiButtonFlags buttons) {
    const vec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(box.low);
    const bool clicked = ImGui::InvisibleButton(name.c_str(), glm::max(box.size(), 1.0f), buttons);
    ImGui::SetCursorScreenPos(cursor);
    if (ImGui::IsItemVisible()) announce(name, box);
    const bool hovered = ImGui::IsItemHovered() && !std::exchange(ui().hoverTaken, true);
    return {clicked, hovered, ImGui::IsItemActive(), ImGui::IsItemActivated()};
}

void beginRegion(const char* name, Box box) {
    ImGui::SetNextWindowPos(box.low);
    ImGui::SetNextWindowSize(glm::max(box.size(), 1.0f));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec2(0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar(2);
}

}  // namespace fieldwalk::viewer
