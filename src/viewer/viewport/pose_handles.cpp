#include "viewport/pose_handles.hpp"

#include <algorithm>

#include "model/moves/step_editing.hpp"
#include "model/navigation.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {
namespace {

void strokeThrough(const View& view, std::span<const vec3> points, ImU32 color, float width) {
    for (const vec3 point : points) {
        const auto place = view.place(point);
        if (place)
            pen().PathLineTo(*place);
        else
            pen().PathStroke(color, 0, width);
    }
    pen().PathStroke(color, 0, width);
}

/// A stick figure, which hides little of the pose under it.
void drawGhost(const View& view, const Body& body, const Pose& pose, ImU32 color) {
    const Joints joints = forwardKinematics(body.skeleton, pose);
    const auto& at = joints.position;
    const auto line = [&](std::initializer_list<vec3> points) {
        strokeThrough(view, points, withAlpha(color, 170), px(3));
    };
    line({at[kPelvis], at[kChest], at[kNeck], at[kHead]});
    for (const Limb& arm : kArms)
        line({at[kNeck], at[arm.root], at[arm.hinge], at[arm.end], joints.carry(arm.end, body.grip)});
    for (const Limb& leg : kLegs)
        line({at[kPelvis], at[leg.root], at[leg.hinge], at[leg.end], joints.carry(leg.end, body.foot.toe)});
    const vec3 skull = joints.carry(kHead, body.skull);
    const auto middle = view.place(skull), top = view.place(skull + view.camera.axes()[1] * body.skullRadius);
    if (middle && top)
        pen().AddCircle(*middle, glm::distance(*middle, *top), withAlpha(color, 170), 0, px(2));
}

/// The joint that the handle's rings turn.
Joint jointUnder(PoseHandle handle) {
    constexpr std::array kJoints{kPelvis,    kChest,  kHead,   kWristL, kWristR, kShoulderL,
                                 kShoulderR, kAnkleL, kAnkleR, kHipL,   kHipR};
    return kJoints[std::size_t(handle)];
}

}  // namespace

std::string_view handleLabel(PoseHandle handle) {
    constexpr std::array<std::string_view, kPoseHandleCount> kLabels{
        "Hips",        "Chest",     "Head",       "Left hand", "Right hand", "Left elbow",
        "Right elbow", "Left foot", "Right foot", "Left knee", "Right knee"};
    return kLabels[std::size_t(handle)];
}

void PoseHandles::drawGizmo(Studio& studio, const View& view, const Joints& joints, const MoveKey& here) {
    if (!studio.moveTool.handle) return;
    const PoseHandle handle = *studio.moveTool.handle;
    const bool isFoot = handle == PoseHandle::FootL || handle == PoseHandle::FootR;
    const bool isKnee = handle == PoseHandle::KneeL || handle == PoseHandle::KneeR;
    // What stands on the floor or over it moves along the floor's axes.
    const bool isCarried = isFoot || handle == PoseHandle::Hips;
    const auto drag =
        gizmo_.draw(view, {.name = "pose",
                           .origin = handlePosition(studio.animation().actor().body(), joints, handle),
                           .axes = isCarried ? mat3(1) : joints.axes[jointUnder(handle)],
                           .moves = glm::bvec3(isCarried),
                           .turns = {!isKnee, true, !isKnee},
                           .sizes = glm::bvec3(false),
                           .movesFreely = false,
                           .sizesAll = false});
    engaged_ = engaged_ || gizmo_.engaged();
    if (!drag) return;
    if (drag->began)
        from_ = here;
    else
        dragHandle(studio, from_, handle, drag->shift, drag->turn);
}

void PoseHandles::drawDot(Studio& studio, const View& view, PoseHandle handle, vec3 position,
                          const MoveKey& here) {
    const auto center = view.place(position);
    if (!center) return;
    MoveTool& tool = studio.moveTool;
    const Touch state =
        touch("pose/" + std::string(handleLabel(handle)), Box::at(*center - px(10, 10), px(20, 20)));
    const bool isMinor =
        handle == PoseHandle::ElbowL || handle == PoseHandle::ElbowR || handle >= PoseHandle::KneeL;
    const bool isPinned =
        (handle == PoseHandle::FootL && tool.pinned[0]) || (handle == PoseHandle::FootR && tool.pinned[1]);
    const float radius = px(isMinor ? 4 : 6) + (state.hovered || state.held ? px(2) : 0);
    const ImU32 color = tool.handle == handle ? kAccentColor : rgb(0xffffff);
    if (isPinned) {
        const Box square = Box::at(*center - radius, vec2(2 * radius));
        fill(square.inset(px(-2, -2)), kOverlayColor, px(3));
        fill(square, color, px(2));
    } else {
        pen().AddCircleFilled(*center, radius + px(2), kOverlayColor);
        pen().AddCircleFilled(*center, radius, color);
    }
    if (state.hovered && tool.handle != handle) drawTag(*center - px(0, 14), {0.5f, 1}, handleLabel(handle));

    engaged_ = engaged_ || state.hovered || state.held;
    const ImGuiIO& io = ImGui::GetIO();
    if (state.grabbed) {
        tool.handle = handle;
        from_ = here;
        grabbed_ = position;
        pointer_ = io.MousePos;
    } else if (state.held && vec2(io.MouseDelta) != vec2(0) &&
               ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        dragHandle(studio, from_, handle,
                   dragInWorld(view.dragOf(vec2(io.MousePos) - pointer_), view.camera, grabbed_),
                   kNoRotation);
    }
}

void PoseHandles::draw(Studio& studio, const View& view, const Joints& joints) {
    engaged_ = false;
    const auto edited = editedMove(studio);
    if (!edited || studio.playback.playing() || studio.playback.still()) return;
    const Body body = studio.animation().actor().body();
    for (const int way : {-1, 1})
        if (const auto key = edited->keyBeside(way); key && studio.moveTool.ghosts)
            drawGhost(view, body, edited->move.pose(edited->move.phaseOf(edited->settings.keys[*key].time)),
                      way < 0 ? kEarlierColor : kLaterColor);

    // Where two overlap, the nearer takes the pointer.
    std::array<std::pair<PoseHandle, vec3>, kPoseHandleCount> dots{};
    for (int i = 0; i < kPoseHandleCount; i++)
        dots[i] = {PoseHandle(i), handlePosition(body, joints, PoseHandle(i))};
    std::ranges::sort(dots, {},
                      [&view](const auto& dot) { return glm::distance(dot.second, view.camera.eye); });
    const MoveKey here = edited->keyHere();
    for (const auto& [handle, position] : dots) drawDot(studio, view, handle, position, here);
    drawGizmo(studio, view, joints, here);
}

void drawSequencePath(const Studio& studio, const View& view) {
    constexpr double kShown = 6, kInterval = 0.05;  // seconds each way, and between points
    const Sequence* sequence = editedSequence(studio);
    if (!sequence || studio.playback.still()) return;
    const double now = studio.playback.phase() * sequence->seconds();
    const auto trace = [&](glm::dvec2 span, ImU32 color) {
        const double from = std::max(span.x, now - kShown), to = std::min(span.y, now + kShown);
        std::vector<vec3> points;
        for (int i = 0; from < to && i <= int((to - from) / kInterval) + 1; i++)
            points.push_back(
                sequence->place(std::min(from + i * kInterval, to) / sequence->seconds()).position);
        strokeThrough(view, points, color, px(2));
    };
    trace({0, sequence->seconds()}, rgb(0xffffff, 90));
    trace(spanOfStep(*sequence, selectedStep(studio)), withAlpha(kAccentColor, 200));
}

}  // namespace fieldwalk::viewer
