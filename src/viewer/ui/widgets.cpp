// Text, buttons and popups.
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kTipDelay = 0.45;  ///< seconds

void paragraph(std::string_view text, ImU32 color, Type type, float wrapAt) {
    const Font font = ui().theme.font(type);
    compat::pushFont(font.face, font.size);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(wrapAt);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

/// Fills a button that may be on, and returns the colour for what goes on it.
ImU32 lightUp(Box box, bool on, bool hovered) {
    fill(box, on ? withAlpha(kAccentColor, hovered ? 64 : 44) : hovered ? kHoverColor : kRaisedColor, px(7));
    return on ? kAccentColor : hovered ? kTextColor : kLabelColor;
}

}  // namespace

bool wantsTip() {
    if (!ImGui::IsItemHovered()) return false;
    UiState& state = ui();
    const vec2 corner = ImGui::GetItemRectMin();
    if (corner != state.hoverCorner || ImGui::GetFrameCount() > state.hoverFrame + 1)
        state.hoverStart = ImGui::GetTime();
    state.hoverCorner = corner;
    state.hoverFrame = ImGui::GetFrameCount();
    // Someone who has just used a control needs no telling, until the pointer comes back to it.
    if (ImGui::IsAnyMouseDown()) state.hoverStart = DBL_MAX;
    const double rested = ImGui::GetTime() - state.hoverStart;
    // A new tooltip takes a frame to find its size.
    if (rested >= 0 && rested < 2 * kTipDelay) state.wantsFrame = true;
    return rested > kTipDelay;
}

void tip(std::string_view text, std::string_view detail) {
    if (text.empty() || !wantsTip()) return;
    // Clear of the control, and toward the middle of the window.
    const ImGuiIO& io = ImGui::GetIO();
    const bool above = io.MousePos.y > 0.7f * io.DisplaySize.y,
               leftward = io.MousePos.x > io.DisplaySize.x - px(340);
    ImGui::SetNextWindowPos(
        {io.MousePos.x, above ? ImGui::GetItemRectMin().y - px(6) : ImGui::GetItemRectMax().y + px(10)}, 0,
        vec2(leftward, above));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(12, 9));
    ImGui::BeginTooltip();
    paragraph(text, kTextColor, Type::Body, px(320));
    if (!detail.empty()) paragraph(detail, kMutedColor, Type::Small, px(320));
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

void heading(std::string_view text) {
    drawText(takeRow(px(28)).point({0, 1}), {0, 1}, text, kTextColor, Type::Strong);
}

void note(std::string_view text, ImU32 color) {
    if (!text.empty()) paragraph(text, color, Type::Small, 0);
}

bool fold(const std::string& title, bool openAtFirst) {
    Box row = takeRow(px(34));
    row.cutTop(px(4));
    fill(row.cutTop(1), kLineColor);
    row.cutTop(px(4));
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(title.c_str());
    const Touch header = touch(title, row);
    const bool open = storage.GetBool(id, openAtFirst) != header.clicked;
    storage.SetBool(id, open);
    const ImU32 color = header.hovered || open ? kTextColor : kMutedColor;
    drawText(row.point(kAlignLeft), kAlignLeft, title, color, Type::Strong);
    drawIcon(open ? Icon::Unfolded : Icon::Folded, row.cutRight(px(14)).center(), px(13), color);
    return open;
}

void progressBar(float share) {
    Box bar = takeRow(px(6));
    fill(bar, kTrackColor, px(3));
    if (share > 0) fill(bar.cutLeft(bar.size().x * std::min(share, 1.0f)), kAccentColor, px(3));
}

bool button(const std::string& label, Box box, Emphasis emphasis) {
    const Touch state = touch(label, box);
    const bool primary = emphasis == Emphasis::Primary;
    if (primary)
        fill(box, state.hovered ? rgb(0xffab86) : kAccentColor, px(6));
    else if (state.hovered || emphasis == Emphasis::Normal)
        fill(box, state.hovered ? kTrackColor : kHoverColor, px(6));
    drawText(box.center(), kAlignCenter, label, primary ? kOnAccentColor : kTextColor,
             primary ? Type::Strong : Type::Body);
    return state.clicked;
}

bool button(const std::string& label, Emphasis emphasis) { return button(label, takeRow(px(32)), emphasis); }

float buttonWidth(std::string_view label) { return std::round(textSize(label, Type::Strong).x) + px(24); }

bool iconButton(const std::string& name, Icon icon, Box box, ImU32 color) {
    const Touch state = touch(name, box);
    if (state.hovered) fill(box, kHoverColor, px(6));
    drawIcon(icon, box.center(), 0.56f * std::min(box.size().x, box.size().y),
             state.hovered && color == kMutedColor ? kTextColor : color);
    return state.clicked;
}

bool toolButton(const std::string& name, std::string_view label, Icon icon, bool on, Box box) {
    const Touch state = touch(name, box);
    const ImU32 color = lightUp(box, on, state.hovered);
    const Box words = box.cutBottom(px(21));
    drawIcon(icon, box.center() + px(0, 2), std::round(0.66f * box.size().y), color);
    drawText(words.center() - px(0, 1), kAlignCenter, label, color, Type::Small);
    return state.clicked;
}

bool switchChip(const std::string& label, Icon icon, bool on, Box box) {
    const Touch state = touch(label, box);
    const ImU32 color = lightUp(box, on, state.hovered);
    const Box words = drawText(box.center() + px(9, 0), kAlignCenter, label, color, Type::Small);
    drawIcon(icon, words.point(kAlignLeft) - px(12, 0), px(13), color);
    return state.clicked;
}

bool beginMenu(const std::string& name, Box anchor, bool open) {
    if (open) ImGui::OpenPopup(name.c_str());
    if (!ImGui::IsPopupOpen(name.c_str())) return false;
    const bool upward = anchor.low.y > 0.6f * ImGui::GetIO().DisplaySize.y;
    ImGui::SetNextWindowPos(upward ? anchor.low - px(0, 4) : anchor.point({0, 1}) + px(0, 4), 0,
                            vec2(0, upward ? 1 : 0));
    ImGui::SetNextWindowSizeConstraints({anchor.size().x, 0}, vec2(ImGui::GetIO().DisplaySize) * 0.6f);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(6, 6));
    const bool shown = ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (shown && ui().escapePressed) ImGui::CloseCurrentPopup();
    return shown;
}

bool menuItem(const std::string& label, std::string_view keys, bool ticked) {
    const float needed = textSize(label).x + (keys.empty() ? px(24) : textSize(keys, Type::Small).x + px(56));
    const Box row =
        Box::at(ImGui::GetCursorScreenPos(), {std::max(ImGui::GetContentRegionAvail().x, needed), px(28)});
    const Touch state = touch(label, row);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    ImGui::Dummy(row.size());
    ImGui::PopStyleVar();
    if (state.hovered) fill(row, kHoverColor, px(5));
    const Box inner = row.inset(px(10, 0));
    drawText(inner.point(kAlignLeft), kAlignLeft, label, ticked ? kAccentColor : kTextColor);
    drawText(inner.point(kAlignRight), kAlignRight, keys, kMutedColor, Type::Small);
    if (state.clicked) ImGui::CloseCurrentPopup();
    return state.clicked;
}

bool beginDialog(const char* name, bool shown, std::string_view title, float width) {
    if (shown && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    ImGui::SetNextWindowPos(vec2(ImGui::GetIO().DisplaySize) / 2.0f, 0, kAlignCenter);
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(22, 18));
    const bool open =
        ImGui::BeginPopupModal(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return false;
    if (!shown) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
        return false;
    }
    const Box row = takeRow(px(28));
    drawText(row.low, {0, 0}, fitted(std::string(title), row.size().x, Type::Title), kTextColor, Type::Title);
    return true;
}

}  // namespace fieldwalk::viewer
