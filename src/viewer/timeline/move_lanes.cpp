#include "timeline/move_lanes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "model/moves/step_editing.hpp"

namespace fieldwalk::viewer {

void TimeRuler::follow(const Studio& studio) {
    constexpr double kWidest = 60, kNarrowest = 0.25, kRoomAtEnd = 1.06;
    const double length = studio.animation().seconds(), now = studio.playback.phase() * length;
    const double whole = std::min(length * kRoomAtEnd, kWidest);
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsWindowHovered() && io.MouseWheel != 0)
        zoom_ = std::clamp(zoom_ * std::pow(1.3, io.MouseWheel), whole / (length * kRoomAtEnd),
                           std::max(whole / kNarrowest, 1.0));
    const double share = (now - from_) / span_;
    // The lane stays put under whatever is being dragged, unless that is the playhead on its way out.
    if (ImGui::IsAnyMouseDown() && share >= 0 && share <= 1) return;
    span_ = std::min(whole / zoom_, length * kRoomAtEnd);
    const double keptShare = share >= 0 && share <= 1    ? share
                             : studio.playback.playing() ? 0.05
                                                         : std::clamp(share, 0.0, 1.0);
    from_ = std::clamp(now - keptShare * span_, 0.0, length * kRoomAtEnd - span_);
}

Box TimeRuler::begin(const Studio& studio, Box box) {
    fill(box, kSunkenColor, px(4));
    box_ = box.inset(px(12, 0));
    follow(studio);
    pen().PushClipRect(box.low, box.high, true);
    const double least = span_ * px(56) / box_.size().x,
                 decade = std::pow(10.0, std::floor(std::log10(least)));
    const double apart = decade * (least < 2 * decade ? 2 : least < 5 * decade ? 5 : 10);
    const Box marks = box.cutTop(px(22));
    for (auto mark = long(std::ceil(from_ / apart)); double(mark) * apart <= from_ + span_; mark++) {
        const float x = std::round(xOf(double(mark) * apart));
        fill({{x, marks.low.y + px(5)}, {x + 1, box.high.y}}, kRaisedColor);
        drawText({x + px(5), marks.center().y}, kAlignLeft, fmt::format("{:g} s", double(mark) * apart),
                 kMutedColor, Type::Small);
    }
    fill({{xOf(studio.animation().seconds()), marks.low.y}, box.high}, withAlpha(kPanelColor, 170));
    return box;
}

void TimeRuler::end(Studio& studio) const {
    const double length = studio.animation().seconds();
    const Touch state = touch("timeline", box_.inset(px(-12, 0)));
    if (state.held) studio.playback.scrubTo(secondsAt(ImGui::GetIO().MousePos.x) / length);
    const float x = std::round(xOf(studio.playback.phase() * length));
    fill({{x - px(1), box_.low.y}, {x + px(1), box_.high.y}}, withAlpha(kTextColor, 200));
    pen().AddTriangleFilled({x - px(6), box_.low.y}, {x + px(6), box_.low.y}, {x, box_.low.y + px(8)},
                            kTextColor);
    pen().PopClipRect();
}

bool MoveLanes::isDragged(const Touch& state, double value) {
    if (state.grabbed) {
        grabbed_ = value;
        grabbedX_ = ImGui::GetIO().MousePos.x;
    }
    return state.held && ImGui::GetIO().MouseDelta.x != 0 &&
           ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3));
}

double MoveLanes::draggedSeconds() const {
    return ruler_.secondsAt(ImGui::GetIO().MousePos.x) - ruler_.secondsAt(grabbedX_);
}

bool MoveLanes::draw(Studio& studio, Box box) {
    if (editedMove(studio))
        drawKeys(studio, box);
    else if (editedSequence(studio))
        drawSteps(studio, box);
    else
        return false;
    return true;
}

}  // namespace fieldwalk::viewer
