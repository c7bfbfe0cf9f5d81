#include "viewport/gizmo.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "model/navigation.hpp"

namespace fieldwalk::viewer {
namespace {

// Lengths at interface scale 1.
constexpr float kArrowLength = 92, kGripReach = 9;
// Shares of an arrow's length.
constexpr float kShaftFrom = 0.2f, kSquareAt = 0.48f, kArcAt = 0.72f, kSizeAllAt = 0.62f;
/// An axis or a plane that shows less than this much of itself cannot be dragged with any accuracy.
constexpr float kLeastShown = 0.3f, kLeastPlaneShown = 0.16f;
constexpr float kArcGap = 0.22f;  ///< radians, between an arc's end and an arrow
constexpr int kArcPoints = 12;
constexpr float kLeastFactor = 0.05f;

constexpr ImU32 kGizmoShade = rgb(0x10131a, 150);

float snapped(float value, float step) { return step > 0 ? std::round(value / step) * step : value; }

float distanceToLine(const std::vector<vec2>& line, vec2 point) {
    float least = glm::distance(line.front(), point);
    for (std::size_t i = 1; i < line.size(); i++) {
        const vec2 along = line[i] - line[i - 1], off = point - line[i - 1];
        const float share = std::clamp(glm::dot(off, along) / glm::dot(along, along), 0.0f, 1.0f);
        least = std::min(least, glm::length(off - along * share));
    }
    return least;
}

void strokeShaded(const std::vector<vec2>& line, ImU32 color, float width) {
    for (const auto& [ink, extra] : {std::pair(kGizmoShade, px(2)), std::pair(color, 0.0f)}) {
        for (const vec2 point : line) pen().PathLineTo(point);
        pen().PathStroke(ink, 0, width + extra);
    }
}

void drawGrip(Grip grip, const std::vector<vec2>& line, ImU32 color, bool hot) {
    const vec2 end = line.back();
    const float half = px(hot ? 6 : 5);
    switch (grip) {
        case Grip::Free:
            pen().AddCircleFilled(end, half + px(3), kGizmoShade);
            return pen().AddCircleFilled(end, half + px(1), color);
        case Grip::Move: {
            const vec2 way = glm::normalize(end - line.front()), side(-way.y, way.x);
            const vec2 base = end - way * px(13);
            strokeShaded({line.front(), base}, color, px(hot ? 3 : 2));
            pen().AddTriangle(end, base + side * half, base - side * half, kGizmoShade, px(3));
            return pen().AddTriangleFilled(end, base + side * half, base - side * half, color);
        }
        case Grip::Turn: return strokeShaded(line, color, px(hot ? 4 : 3));
        case Grip::Size:
        case Grip::SizeAll:
            fill({end - half - px(1), end + half + px(1)}, kGizmoShade, px(3));
            return fill({end - half, end + half}, color, px(2));
    }
}

std::string nameOfGrip(Grip grip, int axis) {
    constexpr std::array kNames{"free", "move ", "turn ", "size ", "size"};
    const bool hasAxis = grip != Grip::Free && grip != Grip::SizeAll;
    return kNames[std::size_t(grip)] + (hasAxis ? std::string(1, "xyz"[axis]) : "");
}

}  // namespace

/// The handles as lines in the window.
struct Gizmo::Figure {
    struct Line {
        Handle handle;
        std::vector<vec2> points;
    };

    vec2 middle{0};
    std::array<vec2, 3> arms{};  ///< from the middle to each arrow's tip
    float metres = 0;            ///< of an arrow
    std::vector<Line> lines;     ///< those on top come last

    vec2 onArc(int axis, float angle) const {
        return middle +
               kArcAt * (arms[(axis + 1) % 3] * std::cos(angle) + arms[(axis + 2) % 3] * std::sin(angle));
    }
    float angleAt(int axis, vec2 point) const {
        const vec2 inPlane =
            glm::inverse(glm::mat2(arms[(axis + 1) % 3], arms[(axis + 2) % 3])) * (point - middle);
        return std::atan2(inPlane.y, inPlane.x);
    }
    /// In the widest gap between the arms.
    vec2 clearWay() const {
        constexpr int kTries = 8;
        vec2 best(0);
        float least = FLT_MAX;
        for (int i = 0; i < kTries; i++) {
            const float angle = 2 * kPi * (float(i) + 0.5f) / kTries;
            const vec2 way(std::cos(angle), std::sin(angle));
            const float crowding =
                std::max({glm::dot(way, arms[0]), glm::dot(way, arms[1]), glm::dot(way, arms[2])});
            if (crowding < least) std::tie(best, least) = std::pair(way, crowding);
        }
        return best;
    }
};

Gizmo::Figure Gizmo::figureOf(const View& view, const GizmoSetup& setup, vec3 signs) {
    const auto middle = view.place(setup.origin);
    if (!middle) return {};
    const float length = px(kArrowLength);
    Figure figure{.middle = *middle,
                  .metres = glm::length(dragInWorld(view.dragOf({length, 0}), view.camera, setup.origin))};
    for (int axis = 0; axis < 3; axis++) {
        constexpr float kShort = 0.1f;  // of an arrow, so that perspective hardly bends it
        const vec3 near = setup.origin + setup.axes[axis] * (signs[axis] * figure.metres * kShort);
        figure.arms[axis] = (view.place(near).value_or(*middle) - *middle) / kShort;
    }
    for (int axis = 0; axis < 3; axis++) {
        const float area =
            glm::determinant(glm::mat2(figure.arms[(axis + 1) % 3], figure.arms[(axis + 2) % 3]));
        if (!setup.turns[axis] || std::abs(area) < kLeastPlaneShown * length * length) continue;
        std::vector<vec2> arc(kArcPoints);
        for (int i = 0; i < kArcPoints; i++)
            arc[i] = figure.onArc(axis, glm::mix(kArcGap, kPi / 2 - kArcGap, float(i) / (kArcPoints - 1)));
        figure.lines.push_back({{Grip::Turn, axis}, std::move(arc)});
    }
    for (int axis = 0; axis < 3; axis++) {
        const vec2 arm = figure.arms[axis];
        if (glm::length(arm) < kLeastShown * length) continue;
        if (setup.moves[axis])
            figure.lines.push_back({{Grip::Move, axis}, {*middle + arm * kShaftFrom, *middle + arm}});
        if (setup.sizes[axis]) figure.lines.push_back({{Grip::Size, axis}, {*middle + arm * kSquareAt}});
    }
    if (setup.sizesAll)
        figure.lines.push_back({{Grip::SizeAll}, {*middle + figure.clearWay() * length * kSizeAllAt}});
    if (setup.movesFreely) figure.lines.push_back({{Grip::Free}, {*middle}});
    return figure;
}

GizmoDrag Gizmo::follow(Handle handle, vec2 pointer) {
    const Figure figure = figureOf(view_, setup_, signs_);
    const int axis = handle.axis;
    const vec2 moved = pointer - grabbedAt_;
    const auto shareOf = [moved](vec2 arm) { return glm::dot(moved, arm) / glm::dot(arm, arm); };
    const auto factorFor = [&](vec2 arm) {
        const float factor = std::max(snapped(1 + shareOf(arm), setup_.factorStep), kLeastFactor);
        readout_ = fmt::format("{:.0f}%", 100 * factor);
        return factor;
    };
    GizmoDrag drag{.grip = handle.grip, .axis = axis, .pointerShift = moved};
    switch (handle.grip) {
        case Grip::Free: drag.shift = dragInWorld(view_.dragOf(moved), view_.camera, setup_.origin); break;
        case Grip::Move:
            drag.shift = setup_.axes[axis] * signs_[axis] *
                         snapped(shareOf(figure.arms[axis]) * figure.metres, setup_.lengthStep);
            break;
        case Grip::Turn: {
            angle_ +=
                std::remainder(figure.angleAt(axis, pointer) - figure.angleAt(axis, lastPointer_), 2 * kPi);
            const int from = (axis + 1) % 3, to = (axis + 2) % 3;
            const float angle = snapped(angle_, setup_.angleStep);
            drag.turn = glm::angleAxis(
                angle, glm::cross(setup_.axes[from] * signs_[from], setup_.axes[to] * signs_[to]));
            readout_ = fmt::format("{:.0f}°", std::abs(glm::degrees(angle)));
            break;
        }
        case Grip::Size: drag.stretch[axis] = factorFor(figure.arms[axis] * kSquareAt); break;
        case Grip::SizeAll: drag.stretch = vec3(factorFor(grabbedAt_ - figure.middle)); break;
    }
    lastPointer_ = pointer;
    return drag;
}

std::optional<GizmoDrag> Gizmo::draw(const View& view, const GizmoSetup& setup) {
    constexpr float kFlipsPast = 0.28f;  // an axis across the view would otherwise flutter
    const vec2 pointer = ImGui::GetIO().MousePos;
    const vec3 facing = directionOr(view.camera.eye - setup.origin, kUp) * setup.axes;
    for (int axis = 0; axis < 3 && !held_; axis++)
        signs_[axis] = facing[axis] < (signs_[axis] > 0 ? -2 * kFlipsPast : -kFlipsPast) ? -1 : 1;
    const Figure figure = figureOf(view, setup, signs_);

    if (!held_) hot_.reset();
    float nearest = px(kGripReach);
    for (const auto& [handle, points] : figure.lines) {
        const vec2 mark = points[points.size() / 2];
        announce(setup.name + "/" + nameOfGrip(handle.grip, handle.axis), {mark - px(4), mark + px(4)});
        // A knob wins over the line that it sits on.
        const float gap = distanceToLine(points, pointer) - (points.size() == 1 ? px(4) : 0);
        const bool onKnob = points.size() == 1 && gap < px(4);
        if (held_ || (gap >= nearest && !onKnob)) continue;
        hot_ = handle;
        nearest = std::min(gap, nearest) - (onKnob ? px(4) : 0);
    }
    const Touch state = hot_ ? touch(setup.name, {pointer - px(2), pointer + px(2)}) : Touch();
    held_ = state.held;
    if (!state.hovered && !held_) hot_.reset();

    for (const auto& [handle, points] : figure.lines) {
        const bool hot = handle == hot_, hasAxis = handle.grip != Grip::Free && handle.grip != Grip::SizeAll;
        if (held_ && !hot) continue;
        drawGrip(handle.grip, points,
                 hot       ? rgb(0xffe27a)
                 : hasAxis ? kAxisColors[handle.axis]
                           : rgb(0xffffff),
                 hot);
    }
    if (!hot_) return std::nullopt;
    const Handle handle = *hot_;
    constexpr std::array kVerbs{"Move", "Move along", "Turn", "Stretch", "Size"};
    if (state.grabbed) readout_.clear();
    const std::string words = held_ ? readout_ : kVerbs[std::size_t(handle.grip)];
    if (!words.empty()) drawTag(pointer + px(16, 14), {0, 0}, words);
    if (state.grabbed) {
        view_ = view;
        setup_ = setup;
        grabbedAt_ = lastPointer_ = pointer;
        angle_ = 0;
        return GizmoDrag{.grip = handle.grip, .axis = handle.axis, .began = true};
    }
    return held_ && pointer != lastPointer_ ? std::optional(follow(handle, pointer)) : std::nullopt;
}

}  // namespace fieldwalk::viewer
