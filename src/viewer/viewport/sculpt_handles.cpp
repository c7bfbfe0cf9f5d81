#include "viewport/sculpt_handles.hpp"

#include "model/navigation.hpp"
#include "model/sculpt/part_commands.hpp"
#include "model/sculpt/part_drag.hpp"
#include "viewport/ghosts.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kSnapRadii = 0.05f, kSnapDegrees = 15, kSnapFactor = 0.1f;
constexpr float kSizingSlack = 8;  ///< how far a press may move and still put down the usual size

void drawGhosts(const Studio& studio, const View& view, const Frame& frame, const Selection& selection,
                bool dragging) {
    const bool lone = selection.scope == Scope::Shape;
    for (const Shape& shape : selectedShapes(studio.shown(), frame, selection)) {
        const bool adds = shape.op == ShapeOp::Add;
        // What adds can be seen for itself.
        if (adds ? dragging || selection.scope == Scope::Item : !lone) continue;
        const bool own = lone && shape.source.mirrored == selection.mirrored;
        drawGhost(view, shape, !own ? Ghost::Faint : adds ? Ghost::Outline : Ghost::Body);
    }
}

}  // namespace

void SculptHandles::follow(Studio& studio, const GizmoDrag& drag) {
    if (!drag_) return;
    std::optional<Parts> parts;
    if (drag.grip == Grip::Size)
        parts = drag_->resized(drag.axis, drag.stretch[drag.axis]);
    else if (drag.grip == Grip::Free && footing_ && !ImGui::GetIO().KeyShift)
        parts = drag_->slid(view_.camera.eye, view_.rayThrough(*footing_ + drag.pointerShift));
    else
        parts = drag_->moved(drag.shift, drag.turn, drag.stretch.x);
    if (!parts) return;
    constexpr std::array kVerbs{"Move ", "Move ", "Turn ", "Stretch ", "Size "};
    const auto take = [&parts](Parts& old, const Selection& selection) {
        old = std::move(*parts);
        return selection;
    };
    changeParts(studio, kVerbs[std::size_t(drag.grip)] + titleOf(studio.scene().parts, studio.selected()),
                take, true);
}

void SculptHandles::drawSelection(Studio& studio, const View& view, const Frame& frame) {
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drag_.reset();
        // Shift keeps the tool in hand, for a row of studs or spots.
        if (std::exchange(placing_, std::nullopt)) {
            if (ImGui::GetIO().KeyShift)
                studio.selection = {};
            else
                studio.tool.kind.reset();
        }
    }
    const Selection selection = studio.selected();
    const auto place = handlePlace(studio.shown(), frame, selection);
    engaged_ = false;
    if (!place) return;
    drawGhosts(studio, view, frame, selection, drag_ || placing_);
    if (placing_) return;

    const float snaps = studio.tool.snap != ImGui::GetIO().KeyCtrl ? 1 : 0;
    const auto drag = gizmo_.draw(view, {.origin = place->origin,
                                         .axes = place->axes,
                                         .sizes = glm::bvec3(selection.scope == Scope::Shape),
                                         .lengthStep = snaps * kSnapRadii * place->scale,
                                         .angleStep = snaps * glm::radians(kSnapDegrees),
                                         .factorStep = snaps * kSnapFactor});
    engaged_ = gizmo_.engaged();
    if (!drag) return;
    if (!drag->began) return follow(studio, *drag);
    view_ = view;
    const auto footing = drag_.emplace(studio.shown(), frame, selection).footing(view.camera.eye);
    footing_ = footing ? view.place(*footing) : std::nullopt;
}

bool SculptHandles::place(Studio& studio, const View& view, const Frame& frame, const Touch& picture) {
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 pointer = io.MousePos;
    if (placing_) {
        if (vec2(io.MouseDelta) == vec2(0) ||
            !ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(kSizingSlack)))
            return true;
        placing_->setRadius(
            glm::length(dragInWorld(view_.dragOf(pointer - pressedAt_), view_.camera, placing_->point())));
    } else {
        if (!picture.hovered || (picture.held && !picture.grabbed)) return false;
        const auto picked = pick(frame.field, view.camera.eye, view.rayThrough(pointer));
        const auto spot = picked ? Placing::at(studio.shown(), frame, *picked, studio.tool) : std::nullopt;
        if (!spot) return false;
        if (!picture.grabbed || !io.MouseDown[ImGuiMouseButton_Left]) {
            Ghost ghost = Ghost::Body;
            for (const Shape& shape : spot->inWorld())
                drawGhost(view, shape, std::exchange(ghost, Ghost::Faint));
            return true;
        }
        placing_ = spot;
        before_ = studio.scene().parts;
        view_ = view;
        pressedAt_ = pointer;
    }
    const auto add = [this](Parts& parts, const Selection& /*before*/) {
        return placing_ ? placing_->addTo(parts = before_) : Selection();
    };
    changeParts(studio, "Add a shape", add, true);
    return true;
}

}  // namespace fieldwalk::viewer
