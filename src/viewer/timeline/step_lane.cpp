// The sequence's steps as blocks: drag one to change the order, or its end to change its length.
#include <algorithm>

#include <fmt/format.h>

#include "model/moves/step_editing.hpp"
#include "timeline/move_lanes.hpp"

namespace fieldwalk::viewer {
namespace {

void drawStepBlock(const Step& step, double seconds, Box block, bool selected, bool hovered) {
    fill(block, selected ? kAccentColor : hovered ? kTrackColor : kHoverColor, px(6));
    const Box words = block.inset(px(7, 0));
    if (words.size().x < px(16)) return;
    std::string detail = fmt::format("{:.1f} s", seconds);
    if (step.turn != 0)
        detail += fmt::format(", {:g}° {}", std::abs(step.turn), step.turn > 0 ? "left" : "right");
    if (step.speed != 1) detail += fmt::format(", {:g}×", step.speed);
    drawText(words.point(kAlignLeft) - px(0, 9), kAlignLeft, fitted(titled(step.move), words.size().x),
             selected ? kOnAccentColor : kTextColor);
    drawText(words.point(kAlignLeft) + px(0, 10), kAlignLeft, fitted(detail, words.size().x, Type::Small),
             selected ? kOnAccentColor : kMutedColor, Type::Small);
}

/// Where the step at `from` belongs, with the pointer at this time: among the others, as if it were half
/// gone.
std::size_t placeForStep(const Sequence& sequence, std::size_t from, double time) {
    const glm::dvec2 own = spanOfStep(sequence, from);
    std::size_t place = 0;
    for (std::size_t step = 0; step < sequence.stepEnds().size(); step++) {
        const glm::dvec2 span = spanOfStep(sequence, step);
        const double shift = (step < from ? 1 : -1) * (own.y - own.x) / 2;
        if (step != from && (span.x + span.y) / 2 + shift < time) place++;
    }
    return place;
}

}  // namespace

void MoveLanes::drawSteps(Studio& studio, Box box) {
    // A copy keeps the sequence alive through an edit.
    const Animation animation = studio.animation();
    const Sequence& sequence = *editedSequence(studio);
    const std::vector<Step>& steps = animation.scene().moves.steps;
    const Box lane = ruler_.begin(studio, box).inset(px(0, 6));
    const auto ends = sequence.stepEnds();
    const auto first =
        std::size_t(std::ranges::lower_bound(ends, ruler_.secondsAt(lane.low.x)) - ends.begin());
    const auto blockOf = [&](std::size_t step) {
        const glm::dvec2 span = spanOfStep(sequence, step);
        return Box{{std::max(ruler_.xOf(span.x) + 1, lane.low.x), lane.low.y},
                   {ruler_.xOf(span.y) - 1, lane.high.y}};
    };
    for (std::size_t step = first; step < steps.size() && blockOf(step).low.x < lane.high.x; step++) {
        const glm::dvec2 span = spanOfStep(sequence, step);
        const Box block = blockOf(step);
        // Kept a pixel wide at least, so that a drag of its end can shorten it to nothing and back.
        const Box grip{{block.high.x - std::clamp(block.size().x / 3, 1.0f, px(7)), block.low.y},
                       block.high + px(2, 0)};
        const Touch end = touch(fmt::format("step {} end", step + 1), grip);
        if (end.hovered || end.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
        const Touch body = block.size().x >= 1 ? touch(fmt::format("step {}", step + 1), block) : Touch();
        if (end.grabbed || body.grabbed) studio.moveTool.step = step;
        carriesStep_ = carriesStep_ || body.grabbed;
        drawStepBlock(steps[step], span.y - span.x, block, step == selectedStep(studio),
                      body.hovered || end.hovered);
        if (isDragged(end, span.y - span.x)) dragStepLength(studio, grabbed_ + draggedSeconds());
    }
    carriesStep_ = carriesStep_ && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (carriesStep_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(6))) {
        const std::size_t place =
            placeForStep(sequence, selectedStep(studio), ruler_.secondsAt(ImGui::GetIO().MousePos.x));
        if (place != selectedStep(studio)) dragStepTo(studio, place);
    }
    ruler_.end(studio);
}

}  // namespace fieldwalk::viewer
