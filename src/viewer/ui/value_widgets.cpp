// The controls that hold a value.
#include <algorithm>

#include "ui/widgets.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr std::size_t kLongestText = 4096;  ///< bytes
constexpr float kFineDrag = 0.1f;           ///< of the pointer's motion, while Shift is held
constexpr int kFramesToTakeFocus = 3;

}  // namespace

std::optional<int> segmented(const std::string& name, const std::vector<std::string>& labels, int current,
                             Box box, std::string_view help) {
    fill(box, kSunkenColor, px(7));
    Box rest = box.inset(px(2, 2));
    float spare = rest.size().x;
    for (const std::string& label : labels) spare -= textSize(label, Type::Small).x;
    std::optional<int> clicked;
    for (int i = 0; i < std::ssize(labels); i++) {
        const Box cell = rest.cutLeft(textSize(labels[i], Type::Small).x + spare / float(labels.size()));
        const Touch state = touch(name + "/" + labels[i], cell);
        tip(help);
        if (i == current) fill(cell, kTrackColor, px(5));
        drawText(cell.center(), kAlignCenter, labels[i],
                 i == current || state.hovered ? kTextColor : kMutedColor, Type::Small);
        if (state.clicked) clicked = i;
    }
    return clicked;
}

std::optional<int> dropDown(const std::string& name, const std::vector<std::string>& labels, int current,
                            Box box, std::string_view help) {
    const Touch state = touch(name, box);
    tip(help);
    fill(box, state.hovered ? kHoverColor : kRaisedColor, px(6));
    Box inner = box.inset(px(9, 0));
    drawIcon(Icon::Unfolded, inner.cutRight(px(10)).center(), px(12), kMutedColor);
    const bool known = current >= 0 && current < std::ssize(labels);
    drawText(inner.point(kAlignLeft), kAlignLeft,
             fitted(known ? labels[current] : "Choose…", inner.size().x));
    std::optional<int> clicked;
    if (beginMenu(name + " menu", box, state.clicked)) {
        for (int i = 0; i < std::ssize(labels); i++)
            if (menuItem(labels[i], {}, i == current)) clicked = i;
        ImGui::EndPopup();
    }
    return clicked;
}

bool toggle(const std::string& name, bool on, Box box) {
    const Touch state = touch(name, box);
    const Box pill = Box::at(glm::round(box.point(kAlignRight) - px(32, 9)), px(32, 18));
    fill(pill, on ? kAccentColor : state.hovered ? kFaintColor : kTrackColor, px(9));
    pen().AddCircleFilled(pill.center() + px(on ? 7 : -7, 0), px(7), on ? rgb(0xffffff) : kLabelColor);
    return state.clicked;
}

std::optional<float> slider(const std::string& name, float share, float notch, Box box) {
    const Touch state = touch(name, box);
    const float radius = px(6), middle = std::round(box.center().y);
    const float left = box.low.x + radius, width = std::max(box.size().x - 2 * radius, 1.0f);
    const float knob = left + width * std::clamp(share, 0.0f, 1.0f);
    fill({{box.low.x, middle - px(2)}, {box.high.x, middle + px(2)}}, kHoverColor, px(2));
    fill({{box.low.x, middle - px(2)}, {knob, middle + px(2)}}, kAccentColor, px(2));
    fill(Box::at({std::round(left + width * notch), middle + px(4)}, px(1, 4)), kFaintColor);
    if (state.hovered || state.held)
        pen().AddCircleFilled({knob, middle}, radius + px(4), withAlpha(kAccentColor, 60));
    pen().AddCircleFilled({knob, middle}, radius, kTextColor);
    if (!state.held) return std::nullopt;

    const ImGuiIO& io = ImGui::GetIO();
    float& offset = ui().grabOffset;
    if (state.grabbed) {
        // Taking hold of the knob does not move it; a press elsewhere on the track does.
        const bool onKnob = std::abs(knob - io.MousePos.x) <= radius + px(2);
        offset = onKnob ? knob - io.MousePos.x : 0;
        if (onKnob) return std::nullopt;
    } else if (io.MouseDelta.x == 0) {
        return std::nullopt;
    } else if (io.KeyShift) {
        offset -= io.MouseDelta.x * (1 - kFineDrag);
    }
    return std::clamp((io.MousePos.x + offset - left) / width, 0.0f, 1.0f);
}

bool textField(const std::string& name, std::string& text, Box box, const char* hint) {
    const vec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(box.low);
    ImGui::SetNextItemWidth(box.size().x);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec2(px(8), (box.size().y - ImGui::GetFontSize()) / 2));
    std::string buffer = text;
    buffer.resize(kLongestText);
    ImGui::InputTextWithHint(("##" + name).c_str(), hint, buffer.data(), buffer.size() + 1,
                             ImGuiInputTextFlags_AutoSelectAll);
    text.assign(buffer, 0, buffer.find('\0'));
    ImGui::PopStyleVar();
    ImGui::SetCursorScreenPos(cursor);
    announce(name, box);
    if (ImGui::IsItemActive()) pen().AddRect(box.low, box.high, kAccentColor, px(6));
    return ui().enterPressed && (ImGui::IsItemActive() || ImGui::IsItemDeactivated());
}

std::optional<std::string> typedValue(const std::string& name, const std::string& value,
                                      std::string_view unit, Box box) {
    UiState& state = ui();
    const ImGuiID id = ImGui::GetID(name.c_str());
    if (state.typingId == id) {
        if (state.typingFrames++ == 0) ImGui::SetKeyboardFocusHere();
        const bool entered = textField(name, state.typedText, box);
        const bool starting = state.typingFrames <= kFramesToTakeFocus && !ImGui::IsItemDeactivated();
        state.wantsFrame |= starting;
        if (!entered && (starting || ImGui::IsItemActive())) return std::nullopt;
        state.typingId = 0;
        if (state.escapePressed || state.typedText == value) return std::nullopt;
        return state.typedText;
    }
    const Touch field = touch(name, box);
    if (field.hovered) {
        fill(box, kSunkenColor, px(6));
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    vec2 end = box.point(kAlignRight) - px(4, 0);
    if (!unit.empty()) end.x = drawText(end, kAlignRight, unit, kMutedColor, Type::Small).low.x - px(4);
    drawText(end, kAlignRight, fitted(value, end.x - box.low.x));
    // The end of a drag across the value is no click.
    if (field.clicked && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < px(4) * px(4)) {
        state.typingId = id;
        state.typedText = value;
        state.typingFrames = 0;
    }
    return std::nullopt;
}

std::optional<std::string> typedRow(const std::string& name, std::string_view label, const std::string& value,
                                    std::string_view unit) {
    Box row = takeRow(px(28));
    drawText(row.cutLeft(px(64)).point(kAlignLeft), kAlignLeft, label, kLabelColor);
    fill(row, kSunkenColor, px(6));
    return typedValue(name, value, unit, row);
}

}  // namespace fieldwalk::viewer
