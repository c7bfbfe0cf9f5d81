// A keyed move's keys, over the times when each foot is planted.
#include <fmt/format.h>

#include "timeline/move_lanes.hpp"
#include "ui/commands.hpp"
#include "viewport/pose_handles.hpp"

namespace fieldwalk::viewer {
namespace {

void drawDiamond(vec2 center, float reach, ImU32 color) {
    pen().AddQuadFilled(center - vec2(0, reach), center + vec2(reach, 0), center + vec2(0, reach),
                        center - vec2(reach, 0), color);
}

void drawPlanted(const TimeRuler& ruler, const Move& move, const Limb& leg, Box bar) {
    constexpr int kSamples = 240;
    const double from = std::max(ruler.secondsAt(bar.low.x), 0.0),
                 to = std::min(ruler.secondsAt(bar.high.x), move.seconds());
    const auto secondsOf = [&](double sample) { return glm::mix(from, to, sample / kSamples); };
    for (int first = 0, end = 0; first < kSamples; first = end + 1) {
        for (end = first; end < kSamples && move.isPlanted(leg, secondsOf(end + 0.5) / move.seconds());)
            end++;
        if (end > first)
            fill({{ruler.xOf(secondsOf(first)), bar.low.y}, {ruler.xOf(secondsOf(end)), bar.high.y}},
                 kFaintColor, px(3));
    }
}

void drawKeyButtons(Studio& studio, Box box) {
    Box arrows = box.cutTop(px(28));
    if (iconButton("Previous keyframe", Icon::StepBack, arrows.cutLeft(box.size().x / 2)))
        goToKeyBeside(studio, -1);
    tip("The keyframe before", ",");
    if (iconButton("Next keyframe", Icon::StepOn, arrows)) goToKeyBeside(studio, 1);
    tip("The keyframe after", ".");
    box.cutTop(px(4));
    const auto edited = editedMove(studio);
    const bool isOnKey = edited && edited->keyAtPlayhead() && !studio.playback.playing();
    if (button(isOnKey ? "Delete keyframe" : "Set keyframe", box.cutTop(px(30))))
        (isOnKey ? removeKey : setKey)(studio);
    tip(isOnKey ? "Takes out the keyframe at the playhead"
                : "Keeps the pose at the playhead. Posing there does so too.",
        isOnKey ? "Del" : "K");
}

}  // namespace

void MoveLanes::drawKey(Studio& studio, const EditedMove& edited, std::size_t key, Box lane) {
    const MoveKey shown = edited.settings.keys[key];
    const double pace = edited.move.seconds() / edited.settings.seconds;
    const vec2 center(ruler_.xOf(edited.move.phaseOf(shown.time) * edited.move.seconds()),
                      lane.center().y - (shown.airborne ? px(7) : 0));
    const Touch state = touch(fmt::format("keyframe {}", key + 1), Box::at(center - px(8, 14), px(16, 28)));
    tip(fmt::format("Keyframe at {:g} s{}", shown.time, shown.airborne ? ", airborne" : ""),
        "Click to pose it; drag to change its time");
    drawDiamond(center, px(state.hovered || state.held ? 10 : 8), kLabelColor);
    if (state.grabbed) goToKey(studio, key);
    if (isDragged(state, shown.time)) dragKey(studio, key, float(grabbed_ + draggedSeconds() / pace));
}

void MoveLanes::drawEnd(Studio& studio, const EditedMove& edited, Box lane) {
    const Box grip =
        Box::at({ruler_.xOf(edited.move.seconds()) + px(12), lane.center().y - px(12)}, px(12, 24));
    const Touch state = touch("move end", grip);
    tip("Drag to make the move longer or shorter, with its keyframes where they are");
    if (state.hovered || state.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    fill(grip.inset(px(3, 0)), state.hovered || state.held ? kTextColor : kFaintColor, px(3));
    const double pace = edited.move.seconds() / edited.settings.seconds;
    if (isDragged(state, edited.settings.seconds))
        dragMoveEnd(studio, float(grabbed_ + draggedSeconds() / pace));
}

void MoveLanes::drawKeys(Studio& studio, Box box) {
    drawKeyButtons(studio, box.cutLeft(px(120)));
    box.cutLeft(px(12));
    const Box margin = box.cutRight(px(64));
    std::array<float, 2> barHeights{};
    Box lane = ruler_.begin(studio, box);
    lane.cutBottom(px(4));
    for (const int side : {1, 0}) {
        const Box bar = lane.cutBottom(px(14)).inset(px(0, 4));
        drawPlanted(ruler_, studio.animation().actor().move(), kLegs[side], bar);
        barHeights[side] = bar.center().y;
    }
    // Each control may edit the scene, so each looks at it afresh.
    for (std::size_t key = 0;; key++) {
        const auto edited = editedMove(studio);
        if (!edited || key >= edited->settings.keys.size()) break;
        drawKey(studio, *edited, key, lane);
    }
    if (const auto edited = editedMove(studio)) drawEnd(studio, *edited, lane);
    ruler_.end(studio);
    if (const auto edited = editedMove(studio); edited && !studio.playback.playing())
        for (const auto& [key, color] :
             {std::pair(edited->keyBeside(-1), kEarlierColor), std::pair(edited->keyBeside(1), kLaterColor),
              std::pair(edited->keyAtPlayhead(), kAccentColor)}) {
            if (!key) continue;
            const MoveKey& lit = edited->settings.keys[*key];
            const float x = ruler_.xOf(edited->move.phaseOf(lit.time) * edited->move.seconds());
            if (x >= box.low.x && x <= box.high.x)
                drawDiamond({x, lane.center().y - (lit.airborne ? px(7) : 0)}, px(8), color);
        }
    for (int side = 0; side < 2; side++)
        drawText({margin.low.x + px(7), barHeights[side]}, kAlignLeft, side == 0 ? "L planted" : "R planted",
                 kMutedColor, Type::Small);
}

}  // namespace fieldwalk::viewer
