#include "viewport/viewport.hpp"

#include "fieldwalk/scene/cone_settings.hpp"
#include "fieldwalk/scene/crowd.hpp"
#include "model/camera_editing.hpp"
#include "model/navigation.hpp"
#include "model/sculpt/coats.hpp"
#include "model/sculpt/picking.hpp"
#include "viewport/handles.hpp"
#include "viewport/legends.hpp"
#include "viewport/overlays.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kZoomPerNotch = 1.12f;
constexpr float kClickSlack = 4;  ///< how far a press may move and still be a click

/// Opens the panel that has the selection's controls, unless the user is at work on the character in another.
void select(Studio& studio, const Field& field, const std::optional<Pick>& picked) {
    const Selection selection =
        picked ? selectionAt(studio.scene().parts, field, *picked, studio.selected()) : Selection();
    studio.selection = selection;
    studio.tool.kind.reset();
    const bool stays = studio.panel == "Dress" || studio.panel == "Face" || studio.panel == "Sculpt";
    if (!selection.part.empty() && (!stays || selection.scope != Scope::Item))
        studio.panel = "Sculpt";
    else if (picked && !stays)
        studio.panel = selection.cone.empty() ? "Chain" : "Figure";
}

/// The picture, moved so that its middle is where the figure that breaks the rules stands.
Box figureBox(Box picture, const LessonSettings& lesson) {
    const vec2 shift(lesson.standsApart() ? picture.size().x * lesson.wipe / 2 : 0, 0);
    return {picture.low + shift, picture.high + shift};
}

Camera cameraIn(Box picture, const Frame& frame) {
    return frame.cameraFor(picture.size().x / picture.size().y);
}

}  // namespace

const Frame& Viewport::frameOf(const Studio& studio) {
    const std::tuple now(studio.document.revision(), studio.playback.shownPhase(), studio.playback.still());
    // Play mode makes a new animation for each frame.
    if (studio.driver.isOn()) frameIsOf_ = {};
    if (std::exchange(frameIsOf_, now) != now) studio.shown().frameAt(studio.playback.shownPhase(), frame_);
    return frame_;
}

void Viewport::navigate(Studio& studio, const View& view) {
    const ImGuiIO& io = ImGui::GetIO();
    const Scene& scene = studio.scene();
    const CameraSettings before = cameraInHand(studio);
    CameraSettings camera = before;
    if ((last_.hovered || holdsFigure()) && io.MouseWheel != 0) {
        // Toward the pointer on the way in, and back to the whole figure on the way out.
        const float factor = std::pow(kZoomPerNotch, io.MouseWheel);
        camera = factor > 1 ? zoomedAt(camera, factor, view.dragOf(vec2(io.MousePos) - view.box.center()),
                                       view.camera, scene.figure.height)
                            : zoomedOut(camera, factor);
    }
    // Neither another button's press nor one that put down a shape ends as a click.
    if (last_.grabbed)
        dragged_ = sculpt_.placing() || (!io.MouseDown[ImGuiMouseButton_Left] && ImGui::IsAnyMouseDown());
    if (last_.held && ImGui::IsAnyMouseDown() && !sculpt_.placing()) {
        dragged_ |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(kClickSlack));
        // The flat view has only one side to see.
        const bool orbiting =
            io.MouseDown[ImGuiMouseButton_Left] && !io.KeyShift && scene.view.mode != ViewMode::Flat;
        const vec2 drag = view.dragOf(io.MouseDelta);
        if (dragged_ && drag != vec2(0))
            camera =
                orbiting ? orbited(camera, drag) : panned(camera, drag, view.camera, scene.figure.height);
    }
    handled_ |= camera != before || !studio.selection.empty();
    if (camera != before) studio.attempt([&] { studio.document.look(camera); });
}

void Viewport::point(Studio& studio, const View& view, const Touch& picture) {
    hoveredLabel_.clear();
    const Scene& scene = studio.scene();
    if (scene.view.mode == ViewMode::Link || studio.driver.isOn()) return;
    // A click that misses a pose's handle must not leave the move.
    if (editedMove(studio)) {
        if (picture.clicked && !dragged_) studio.moveTool.handle.reset();
        return;
    }
    if (studio.tool.kind && sculpt_.place(studio, view, frameOf(studio), picture)) return;
    if (!picture.hovered || (picture.held && dragged_)) return;
    const vec2 pointer = ImGui::GetIO().MousePos;
    const bool keepsRules =
        scene.lesson.breaksARule() &&
        pointer.x < view.box.point({scene.lesson.wipe * (scene.lesson.standsApart() ? 0.5f : 1), 0}).x;
    const vec2 apart(keepsRules && scene.lesson.standsApart() ? view.box.size().x / 2 : 0, 0);
    if (keepsRules) studio.shown().unbrokenFrameAt(studio.playback.shownPhase(), unbroken_);
    const Field& field = (keepsRules ? unbroken_ : frameOf(studio)).field;
    const auto picked = pick(field, view.camera.eye, view.rayThrough(pointer + apart));
    const Crowd* crowd = studio.shown().crowd();
    if (crowd) studio.shown().extrasOf(frameOf(studio), extras_);
    const auto member = crowd ? pickMember(extras_, view.camera.eye, view.rayThrough(pointer + apart),
                                           picked ? picked->distance : 1e30f)
                              : std::nullopt;
    if (picked || member) {
        hoveredLabel_ =
            member
                ? "Click to edit this one"
                : titled(titleOf(scene.parts, selectionAt(scene.parts, field, *picked, studio.selected())));
        const bool nearRight = pointer.x > view.box.high.x - px(160);
        pen().ChannelsSetCurrent(1);
        drawTag(pointer + px(nearRight ? -12 : 16, 14), {nearRight ? 1 : 0, 0}, hoveredLabel_);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (!picture.clicked || dragged_ || !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return;
    if (!member) return select(studio, field, picked);
    studio.selection = {};
    if (studio.edit(crowd->starring(*member, scene), "Character from the crowd"))
        studio.notices.tell("This one is now your character. Undo brings the last one back.");
}

void Viewport::draw(Studio& studio, Box box, float resolution) {
    beginRegion("viewport", box);
    // The camera moves first, so that what is drawn over the picture agrees with it.
    navigate(studio, {cameraIn(box, frame_), box});
    const View view{cameraIn(box, frameOf(studio)), figureBox(box, studio.scene().lesson)};
    const bool showsFigure = studio.scene().view.mode != ViewMode::Link;
    if (const auto part = coneSettings(studio.selection.cone); part && showsFigure)
        outlineCone(view, frame_.field, part->label, rgb(0xffffff));

    // Notices take clicks first, yet lie over everything else.
    pen().ChannelsSplit(2);
    pen().ChannelsSetCurrent(1);
    drawNotices(studio, box);
    // It would hide what is being dragged, or looked at.
    const bool busy = ImGui::IsAnyMouseDown() && (sculpt_.engaged() || (last_.held && dragged_));
    if (showsFigure && !busy) card_.draw(studio, view, frameOf(studio));
    pen().ChannelsSetCurrent(0);
    drawViewButtons(studio, box);
    drawLegends(studio.shown(), box.low + px(12, 48), Type::Body);
    drawStatus(studio, box, resolution,
               !handled_ && showsFigure && !studio.driver.isOn() && !editedMove(studio));
    if (showsFigure) {
        sculpt_.drawSelection(studio, view, frameOf(studio));
        drawSequencePath(studio, view);
        poses_.draw(studio, view, frameOf(studio).joints);
        if (!studio.driver.isOn()) reachHandle(studio, view, frame_.field);
        wipeHandle(studio, box);
    }
    last_ = touch("picture", box,
                  ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                      ImGuiButtonFlags_MouseButtonMiddle);
    point(studio, view, last_);
    takeRow(0);
    pen().ChannelsMerge();
    ImGui::End();
}

void Viewport::drawBare(Studio& studio, Box box) {
    beginRegion("viewport", box);
    navigate(studio, {cameraIn(box, frameOf(studio)), box});
    drawNotices(studio, box);
    if (studio.scene().crowd.count > 1) drawStatus(studio, box, 1, false);
    last_ = touch("picture", box, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    takeRow(0);
    ImGui::End();
}

}  // namespace fieldwalk::viewer
