#include "stage/stage.hpp"

#include "fieldwalk/scene/part_settings.hpp"
#include "model/navigation.hpp"
#include "model/picking.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kZoomPerNotch = 1.12f;
constexpr float kClickSlack = 4;  ///< how far a press may move and still be a click

void select(Studio& studio, const Field& field, const std::optional<Pick>& picked) {
    studio.selectedPart.clear();
    if (!picked) return;
    const bool onFigure = picked->solid >= 0 && partSettings(field.coneOf(picked->solid).name);
    if (onFigure) studio.selectedPart = field.coneOf(picked->solid).name;
    studio.panel = onFigure ? "Figure" : "Chain";
}

}  // namespace

void Stage::navigate(Studio& studio, const View& view) {
    const ImGuiIO& io = ImGui::GetIO();
    const Scene& scene = studio.scene();
    CameraSettings camera = scene.camera;
    if (last_.hovered && io.MouseWheel != 0) camera = zoomed(camera, std::pow(kZoomPerNotch, io.MouseWheel));
    if (last_.grabbed) dragged_ = !io.MouseDown[ImGuiMouseButton_Left] && ImGui::IsAnyMouseDown();
    if (last_.held && ImGui::IsAnyMouseDown()) {
        dragged_ |= ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(kClickSlack));
        // The flat view has only one side to see.
        const bool orbiting =
            io.MouseDown[ImGuiMouseButton_Left] && !io.KeyShift && scene.view.mode != ViewMode::Flat;
        const vec2 drag = view.dragOf(io.MouseDelta);
        if (dragged_ && drag != vec2(0))
            camera =
                orbiting ? orbited(camera, drag) : panned(camera, drag, view.camera, scene.figure.height);
    }
    handled_ |= camera != scene.camera || !studio.selectedPart.empty();
    studio.attempt([&] { studio.document.look(camera); });
}

void Stage::point(Studio& studio, const View& view, const Touch& picture) {
    hoveredLabel_.clear();
    const Scene& scene = studio.scene();
    if (!picture.hovered || (picture.held && dragged_) || scene.view.mode == ViewMode::Link) return;
    const vec2 pointer = ImGui::GetIO().MousePos;
    const bool keepsRules =
        scene.lesson.breaksARule() && pointer.x < view.box.point({scene.lesson.wipe, 0}).x;
    if (keepsRules) studio.animation().unbrokenFrameAt(studio.playback.phase(), unbroken_);
    const Field& field = (keepsRules ? unbroken_ : frame_).field;
    const auto picked = pick(field, view.camera.eye, view.rayThrough(pointer));
    if (picked) {
        hoveredLabel_ = labelOf(field, *picked, scene.parts);
        const bool nearRight = pointer.x > view.box.high.x - px(160);
        drawTag(pointer + px(nearRight ? -12 : 16, 14), {nearRight ? 1 : 0, 0}, hoveredLabel_);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (picture.clicked && !dragged_ && ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        select(studio, field, picked);
}

void Stage::draw(Studio& studio, Box box, float resolution) {
    beginRegion("stage", box);
    // The camera moves first, so that what is drawn over the picture agrees with it.
    navigate(studio, {frame_.camera, box});
    studio.animation().frameAt(studio.playback.phase(), frame_);
    const View view{frame_.camera, box};
    const bool showsFigure = studio.scene().view.mode != ViewMode::Link;
    if (const auto part = partSettings(studio.selectedPart); part && showsFigure)
        outlinePart(view, frame_.field, part->label, rgb(0xffffff));

    // Notices take clicks first, yet lie over everything else.
    pen().ChannelsSplit(2);
    pen().ChannelsSetCurrent(1);
    drawNotices(studio, box);
    pen().ChannelsSetCurrent(0);
    drawViewButtons(studio, box);
    drawStatus(studio, box, resolution, !handled_ && showsFigure);
    if (showsFigure) {
        reachHandle(studio, view, frame_.field);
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

}  // namespace fieldwalk::viewer
