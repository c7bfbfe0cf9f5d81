#include "timeline/timeline.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "timeline/trim_bar.hpp"
#include "ui/commands.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr double kLongestPage = 6;  ///< seconds of a clip
constexpr std::array kRates{1.0, 0.5, 0.25, 0.1};

void drawRate(Playback& playback, Box box) {
    std::vector<std::string> labels;
    labels.reserve(kRates.size());
    for (const double rate : kRates) labels.push_back(fmt::format("{}×", rate));
    const int current = int(std::ranges::find(kRates, playback.rate) - kRates.begin());
    if (const auto picked = dropDown("Slow motion", labels, current, box, "Slow motion"))
        playback.rate = kRates[*picked];
}

/// The walk's phase, or a clip's time.
void drawPosition(Studio& studio, Box box) {
    const bool stride = studio.animation().actor().gait() && studio.scene().view.mode != ViewMode::Link;
    const double length = stride ? 1 : studio.animation().seconds();
    const std::string shown = fmt::format("{:.{}f}", studio.playback.phase() * length, stride ? 3 : 2);
    const auto typed = typedValue("phase", shown, stride ? "phase" : "s", box);
    tip(stride ? "Where in the stride, from 0 at left heel strike to 1" : "Seconds from the start",
        "Click to type a value");
    if (!typed) return;
    const auto number = parseNumber(trimmed(*typed));
    if (number && *number >= 0 && *number <= length)
        studio.playback.scrubTo(length > 0 ? *number / length : 0);
    else
        studio.notices.warn(
            fmt::format("The position must be a number from 0 to {:.5g}, not \"{}\"", length, *typed));
}

void drawTransport(Studio& studio, Box& row) {
    commandButton(studio, "Previous frame", Icon::StepBack, row.cutLeft(px(28)));
    const Box play = row.cutLeft(px(36)).inset(px(2, 0));
    const bool playing = studio.playback.playing();
    fill(play, kRaisedColor, px(6));
    commandButton(studio, "Play or pause", playing ? Icon::Pause : Icon::Play, play, kTextColor);
    commandButton(studio, "Next frame", Icon::StepOn, row.cutLeft(px(28)));
    commandButton(studio, "Loop", Icon::Loop, row.cutLeft(px(32)),
                  studio.playback.looping ? kAccentColor : kMutedColor);
    row.cutLeft(px(4));
    drawRate(studio.playback, row.cutLeft(px(72)).inset(px(0, 2)));
    drawPosition(studio, row.cutLeft(px(96)).inset(px(2, 3)));
}

void drawLegend(vec3 angles, Box box) {
    const std::array names{"Hip", "Knee", "Ankle"};
    const float height = std::min(px(22), box.size().y / 3);
    box = box.inset({0, (box.size().y - 3 * height) / 2});
    for (int joint = 0; joint < 3; joint++) {
        const Box line = box.cutTop(height);
        drawText(line.point(kAlignLeft), kAlignLeft, names[joint], kCurveColors[joint], Type::Small);
        drawText(line.point(kAlignRight), kAlignRight, fmt::format("{}°", std::lround(angles[joint])),
                 kTextColor, Type::Small);
    }
}

/// Returns whether the box is being dragged over, which scrubs from `from` to `to`.
bool scrub(Playback& playback, const std::string& name, Box box, double from, double to) {
    const Touch state = touch(name, box);
    if (state.hovered || state.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const double share = std::clamp((ImGui::GetIO().MousePos.x - box.low.x) / box.size().x, 0.0f, 1.0f);
    if (state.held) playback.scrubTo(glm::mix(from, to, share));
    return state.held;
}

/// The whole of the timeline, with the span from `from` to `to` lit.
void drawOverview(Playback& playback, double from, double to, Box box) {
    scrub(playback, "overview", box, 0, 1);
    tip("From start to end: drag to scrub");
    const Box track = box.inset(px(0, 4));
    fill(track, kSunkenColor, px(3));
    fill({track.point({from, 0}), track.point({to, 1})}, kFaintColor, px(3));
    pen().AddCircleFilled(track.point({playback.phase(), 0.5f}), px(5), kTextColor);
}

}  // namespace

void Timeline::measure(const Animation& animation, double phase) {
    const Actor& actor = animation.actor();
    const double pages = std::max(1.0, std::ceil(actor.seconds() / kLongestPage));
    const double page = std::min(std::floor(phase * pages), pages - 1);
    // An edit of parts makes a new actor, but keeps its move.
    const bool sameMove = measured_ && &measured_->actor().move() == &actor.move();
    if (sameMove && (scrubbing_ || legs_[0].from == page / pages)) return;
    measured_ = animation;
    for (int side = 0; side < 2; side++)
        legs_[side] = legCurves(actor, kLegs[side], page / pages, (page + 1) / pages);
}

void Timeline::drawReadouts(const Studio& studio, Box box, double frameMs) const {
    const Actor& actor = studio.animation().actor();
    const double phase = studio.playback.phase();
    const bool floorMoves = actor.seconds() > 0 && !studio.scene().lesson.moonwalk;
    const float slip = footSlip(actor, phase, floorMoves ? float(actor.strideLength() / actor.seconds()) : 0);
    const float width = std::min(px(104), std::floor(box.size().x / 4));
    const auto readout = [&](const std::string& name, const std::string& value, std::string_view help) {
        const Box cell = box.cutRight(width);
        touch(name, cell);
        tip(help);
        drawText(cell.point({1, 0.5f}) - px(0, 8), kAlignRight, name, kMutedColor, Type::Small);
        drawText(cell.point({1, 0.5f}) + px(0, 8), kAlignRight, value);
    };
    readout("Frame time", fmt::format("{:.1f} ms", frameMs), "How long a frame takes to draw");
    if (!showsPlots(studio)) return;
    readout("Foot slip", fmt::format("{:.1f} cm/s", slip * 100),
            "How fast a foot that is down slides over the floor");
    readout("Cadence", fmt::format("{:.0f} /min", cadence(actor, legs_)), "Steps a minute");
    readout("Speed", fmt::format("{:.2f} m/s", groundSpeed(actor, phase)),
            "How fast the figure covers the floor");
}

void Timeline::drawLegs(Studio& studio, Box rest) {
    Box legend = rest.cutLeft(px(76));
    rest.cutLeft(px(14));
    Box margin = rest.cutRight(px(64));
    const auto clip = ClipEditor::of(studio);
    if (clip || legs_[0].to - legs_[0].from < 1) {
        const Box whole = rest.cutBottom(px(clip ? 18 : 14));
        if (clip)
            drawTrimBar(*clip, studio.playback, whole);
        else
            drawOverview(studio.playback, legs_[0].from, legs_[0].to, whole);
        margin.cutBottom(whole.size().y);
        legend.cutBottom(whole.size().y);
    }
    scrubbing_ = scrub(studio.playback, "timeline", rest, legs_[0].from, legs_[0].to);
    measure(studio.animation(), studio.playback.phase());
    for (const int side : {1, 0}) {
        const Box bar = rest.cutBottom(px(14)).inset(px(0, 3));
        drawStanceBar(legs_[side], bar, side == plottedLeg_);
        drawText({margin.low.x + px(7), bar.center().y}, kAlignLeft, side == 0 ? "L stance" : "R stance",
                 side == plottedLeg_ ? kMutedColor : kFaintColor, Type::Small);
    }
    plottedLeg_ =
        segmented("leg", {"Left", "Right"}, plottedLeg_, legend.cutBottom(px(24)), "The leg to plot")
            .value_or(plottedLeg_);
    const double phase = studio.playback.phase();
    const vec3 angles = legAngles(studio.animation().actor(), phase, kLegs[plottedLeg_]);
    const Box marks = rest.cutTop(px(17));
    drawLegend(angles, legend);
    drawPlot(legs_[plottedLeg_], kLegs[plottedLeg_], angles, phase, marks, rest);
}

void Timeline::draw(Studio& studio, Box box, double frameMs) {
    beginRegion("timeline", box);
    measure(studio.animation(), studio.playback.phase());
    Box rest = box.inset(px(14, 8));
    Box row = rest.cutTop(px(32));
    drawTransport(studio, row);
    drawReadouts(studio, row, frameMs);
    rest.cutTop(px(6));

    if (!showsPlots(studio))
        drawOverview(studio.playback, 0, studio.playback.phase(), rest.cutTop(px(14)));
    else if (!lanes_.draw(studio, rest))
        drawLegs(studio, rest);
    takeRow(0);
    ImGui::End();
}

}  // namespace fieldwalk::viewer
