#include "viewport/handles.hpp"

#include <algorithm>

#include "fieldwalk/scene/cone_settings.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "model/navigation.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr ImU32 kShadowColor = rgb(0x10131a, 110);
constexpr int kArcSegments = 24;
constexpr float kHandleShowsWithin = 60;

struct Disc {
    vec2 center;
    float radius;
};

std::optional<Disc> discOf(const View& view, vec3 center, float radius) {
    const auto middle = view.place(center), edge = view.place(center + view.camera.axes()[1] * radius);
    if (!middle || !edge || glm::distance(view.camera.eye, center) < 2 * radius) return std::nullopt;
    return Disc{*middle, glm::distance(*middle, *edge) + px(2)};
}

/// The convex hull of two discs.
void traceHull(Disc a, Disc b) {
    const vec2 along = b.center - a.center;
    if (glm::length(along) <= std::abs(a.radius - b.radius) + 1) {
        const Disc larger = a.radius > b.radius ? a : b;
        return pen().PathArcTo(larger.center, larger.radius, 0, 2 * kPi * (1 - 0.5f / kArcSegments),
                               2 * kArcSegments);
    }
    const float way = std::atan2(along.y, along.x);
    const float half = std::acos((a.radius - b.radius) / glm::length(along));
    pen().PathArcTo(b.center, b.radius, way - half, way + half, kArcSegments);
    pen().PathArcTo(a.center, a.radius, way + half, way + 2 * kPi - half, kArcSegments);
}

/// Beside the head, on the side of it where `point` is, with a line back to the point.
void tagClearOfFigure(const View& view, const Field& field, vec2 point, std::string_view text) {
    const auto head = std::ranges::find(field.cones, "head", &Cone::name);
    // Wide enough that the tag stays still while the head sways.
    const auto skull = head == field.cones.end() ? std::nullopt : discOf(view, head->a, 1.5f * head->ra);
    const float middle = view.box.center().x, side = point.x < middle ? -1 : 1;
    const float clear =
        skull ? std::ceil((skull->radius + std::abs(skull->center.x - middle)) / px(40)) * px(40) : 0;
    const vec2 anchor(middle + side * std::max(clear, std::abs(point.x - middle) + px(18)), point.y);
    pen().AddLine(point + vec2(side * px(12), 0), anchor, kOverlayColor, px(1));
    drawTag(anchor, side > 0 ? kAlignLeft : kAlignRight, text);
}

}  // namespace

void outlineCone(const View& view, const Field& field, std::string_view label, ImU32 color) {
    for (const Cone& cone : field.cones) {
        const auto part = coneSettings(cone.name);
        if (!part || part->label != label) continue;
        const auto a = discOf(view, cone.a, cone.ra), b = discOf(view, cone.b, cone.rb);
        if (!a || !b) continue;
        traceHull(*a, *b);
        pen().PathStroke(kShadowColor, ImDrawFlags_Closed, px(4));
        traceHull(*a, *b);
        pen().PathStroke(color, ImDrawFlags_Closed, px(2));
    }
}

void reachHandle(Studio& studio, const View& view, const Field& field) {
    const Scene& scene = studio.scene();
    const bool offered = studio.panel == "Walk", wanted = offered || scene.gait.reach > 0;
    const vec3 target = scene.gait.reachTarget * scene.figure.height;
    const auto center = view.place(target);
    if (!wanted || !center || !studio.animation().actor().gait()) return;

    const Touch state = touch("reach target", Box::at(*center - px(14, 14), px(28, 28)));
    // It would otherwise cover the hand for as long as the arm reaches.
    const bool approached = glm::distance(vec2(ImGui::GetIO().MousePos), *center) < px(kHandleShowsWithin);
    if (!offered && !approached && !state.held) return;
    const ImU32 color = state.hovered || state.held ? rgb(0xffffff) : kAccentColor;
    if (const auto foot = view.place({target.x, 0, target.z}); foot && (state.hovered || state.held)) {
        pen().AddLine(*center, *foot, rgb(0xffffff, 150), px(1));
        pen().AddCircleFilled(*foot, px(3), rgb(0xffffff));
    }
    pen().AddCircleFilled(*center, px(12), kOverlayColor);
    pen().AddCircle(*center, px(8), color, 0, px(2));
    pen().AddCircleFilled(*center, px(2.5f), color);
    if (!state.held && (scene.gait.reach == 0 || state.hovered))
        tagClearOfFigure(view, field, *center, "Drag to reach");
    const vec2 motion = ImGui::GetIO().MouseDelta;
    if (!state.held || state.grabbed || motion == vec2(0)) return;

    const vec3 moved = (target + dragInWorld(view.dragOf(motion), view.camera, target)) / scene.figure.height;
    studio.attempt([&] {
        Scene reaching = scene;
        if (reaching.gait.reach == 0) setNearestValid(reaching, findSetting("gait.reach"), 1);
        for (int axis = 0; axis < 3; axis++)
            setNearestValid(reaching, findSetting(std::string("gait.reach_") + "xyz"[axis]),
                            std::round(moved[axis] * 1e4) / 1e4);
        studio.document.drag(std::move(reaching), "Reach target");
    });
}

void wipeHandle(Studio& studio, Box picture) {
    const LessonSettings lesson = studio.scene().lesson;
    if (!lesson.breaksARule()) return;
    const float x = std::round(picture.point({lesson.wipe, 0}).x);
    const float grip = std::min(std::max(x, picture.low.x + px(14)), picture.high.x - px(14));
    const Touch state = touch("wipe", {{grip - px(12), picture.low.y}, {grip + px(12), picture.high.y}});
    if (state.hovered || state.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

    // Low in the picture, clear of the body that is being compared.
    const vec2 knob(grip, picture.high.y - px(26));
    pen().AddCircleFilled(knob, px(14), state.hovered || state.held ? kAccentColor : rgb(0xffffff));
    for (const float side : {-1.0f, 1.0f})
        pen().AddTriangleFilled(knob + vec2(side * px(9), 0), knob + side * px(3, 5), knob + side * px(3, -5),
                                kPanelColor);
    if (lesson.wipe > 0) drawTag(knob - px(22, 0), kAlignRight, "Rule kept", kGoodColor);
    if (lesson.wipe < 1) drawTag(knob + px(22, 0), kAlignLeft, "Rule broken", kProblemColor);
    if (!state.held || state.grabbed) return;

    const float share = (ImGui::GetIO().MousePos.x - picture.low.x) / picture.size().x;
    if (ImGui::GetIO().MouseDelta.x == 0) return;
    Scene wiped = studio.scene();
    wiped.lesson.wipe = std::clamp(std::round(share * 1000) / 1000, 0.0f, 1.0f);
    studio.attempt([&] { studio.document.drag(std::move(wiped), "Wipe"); });
}

}  // namespace fieldwalk::viewer
