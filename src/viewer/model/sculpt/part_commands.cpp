#include "model/sculpt/part_commands.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "model/navigation.hpp"
#include "model/sculpt/part_drag.hpp"
#include "model/sculpt/part_edits.hpp"

namespace fieldwalk::viewer {
namespace {

void changeSelected(Studio& studio, std::string_view verb, const PartsChange& change, bool dragging = false) {
    const Selection selection = studio.selected();
    if (selection.part.empty()) return;
    changeParts(studio, fmt::format("{} {}", verb, titleOf(studio.scene().parts, selection)), change,
                dragging);
}

}  // namespace

bool changeParts(Studio& studio, const std::string& label, const PartsChange& change, bool dragging) {
    studio.notices.dismiss(Topic::General);
    return studio.attempt([&] {
        Scene scene = studio.scene();
        Selection after = change(scene.parts, studio.selected());
        if (dragging)
            studio.document.drag(std::move(scene), label);
        else
            studio.document.edit(std::move(scene), label);
        studio.selection = std::move(after);
    });
}

void deleteSelection(Studio& studio) {
    changeSelected(studio, "Delete", [&studio](Parts& parts, const Selection& selection) {
        if (selection.scope != Scope::Item) return deleteSelected(parts, selection);
        Scene scene = studio.scene();
        studio.wardrobe.takeOff(scene, itemNameOf(parts[indexOfPart(parts, selection.part)]));
        parts = std::move(scene.parts);
        return Selection();
    });
}

void duplicateSelection(Studio& studio) { changeSelected(studio, "Duplicate", duplicateSelected); }

void reorderSelection(Studio& studio, int way, bool dragging) {
    const auto reorder = [way](Parts& parts, const Selection& selection) {
        return reorderSelected(parts, selection, way);
    };
    changeSelected(studio, "Reorder", reorder, dragging);
}

void toggleHidden(Studio& studio) {
    changeSelected(studio, "Hide or show", [](Parts& parts, const Selection& selection) {
        setHidden(parts, selection, !isHidden(parts, selection));
        return selection;
    });
}

void copySelection(Studio& studio) {
    const Selection selection = studio.selected();
    if (selection.part.empty()) return;
    studio.clipboard.write(copySelected(studio.scene().parts, selection));
    studio.notices.tell("Copied " + titleOf(studio.scene().parts, selection));
}

void pasteSelection(Studio& studio) {
    changeParts(studio, "Paste", [&studio](Parts& parts, const Selection& selection) {
        return pasteParts(parts, selection, studio.clipboard.read());
    });
}

bool mirrorIsOn(const Studio& studio) {
    const Selection selection = studio.selected();
    return selection.part.empty() ? studio.tool.mirror : isMirrored(studio.scene().parts, selection);
}

void toggleMirror(Studio& studio) {
    if (studio.selected().part.empty()) studio.tool.mirror = !studio.tool.mirror;
    changeSelected(studio, "Mirror", [](Parts& parts, const Selection& selection) {
        setMirrored(parts, selection, !isMirrored(parts, selection));
        return selection;
    });
}

void chooseTool(Studio& studio, ShapeKind kind) {
    studio.tool.kind = kind;
    studio.selection = {};
}

void frameSelection(Studio& studio) {
    constexpr float kMargin = 1.6f, kLeastRadius = 0.16f;  // the second is of the figure's height
    const Frame frame = studio.shown().frameAt(studio.playback.shownPhase());
    const Selection selection = studio.selected();
    const CameraSettings now = studio.scene().camera;
    const float height = studio.scene().figure.height;
    const auto place = handlePlace(studio.shown(), frame, selection);
    if (!place || now != framed(now)) return studio.document.look(framed(now));
    float radius = kLeastRadius * height;
    for (const Shape& shape : selectedShapes(studio.shown(), frame, selection))
        if (shape.op == ShapeOp::Add && shape.source.mirrored == selection.mirrored)
            for (const vec3 way : {kUp, -kUp, kLeft, -kLeft, kForward, -kForward})
                radius = std::max(radius, kMargin * (reachOf(shape, way) - glm::dot(place->origin, way)));
    studio.document.look(closeTo(now, frame.camera, height, place->origin, radius));
}

}  // namespace fieldwalk::viewer
