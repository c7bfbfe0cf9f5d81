#include "viewport/ghosts.hpp"

#include <algorithm>

namespace fieldwalk::viewer {
namespace {

constexpr int kGhostPoints = 56;

/// The shape's furthest point along a direction, which is the gradient of its reach.
vec3 furthestPoint(Shape shape, vec3 direction) {
    constexpr float kStep = 2e-3f;
    const vec3 center = std::exchange(shape.center, vec3(0));
    vec3 point(0);
    for (int axis = 0; axis < 3; axis++) {
        const vec3 step = shape.axes[axis] * kStep;
        point += shape.axes[axis] * (reachOf(shape, direction + step) - reachOf(shape, direction - step));
    }
    return center + point / (2 * kStep);
}

/// The line around the shape as seen along the cross product of two unit directions; empty where any of it
/// is behind the eye.
std::vector<ImVec2> rimOf(const View& view, const Shape& shape, vec3 u, vec3 v) {
    std::vector<ImVec2> rim;
    for (int i = 0; i < kGhostPoints; i++) {
        const float angle = 2 * kPi * (float(i) + 0.5f) / kGhostPoints;
        const auto seen = view.place(furthestPoint(shape, u * std::cos(angle) + v * std::sin(angle)));
        if (!seen) return {};
        const auto isApart = [&seen](vec2 other) { return glm::distance(other, *seen) > 1.5f; };
        if (rim.empty() || (isApart(rim.back()) && isApart(rim.front()))) rim.emplace_back(*seen);
    }
    return rim;
}

void strokeRim(const std::vector<ImVec2>& rim, ImU32 color, float width) {
    pen().AddPolyline(rim.data(), int(rim.size()), color, ImDrawFlags_Closed, width);
}

/// A box's edges say more than its sections do.
void strokeEdges(const View& view, const Shape& shape, ImU32 color) {
    constexpr float kCornerInset = 0.42f;  // of the rounding: 1 - 1 / sqrt(3)
    const auto corner = [&](int bits) {
        const vec3 signs = vec3(bits & 1, bits >> 1 & 1, bits >> 2) * 2.0f - 1.0f;
        return view.place(shape.center + shape.axes * (signs * (shape.size - kCornerInset * shape.round)));
    };
    for (int bits = 0; bits < 8; bits++)
        for (const int along : {1, 2, 4})
            if (const auto a = corner(bits), b = corner(bits | along); a && b && (bits & along) == 0)
                pen().AddLine(*a, *b, color, px(1));
}

void strokeSections(const View& view, Shape shape, ImU32 color) {
    const mat3 axes = shape.axes;
    if (shape.kind == ShapeKind::Box) return strokeEdges(view, shape, color);
    if (traitsOf(shape.kind).sizes == Sizes::Ring) {
        shape.size.z = -std::min(shape.size.z, shape.size.x);  // its hole
        return strokeRim(rimOf(view, shape, axes[0], axes[1]), color, px(1));
    }
    // Around its waist, or around each of its ends.
    const bool hasEnds = traitsOf(shape.kind).sizes == Sizes::Rod;
    for (const float end : {-1.0f, 1.0f}) {
        const float radius = end < 0 ? shape.size.x : shape.size.z;
        const Shape disc{.center = shape.center + axes[1] * (hasEnds ? end * shape.size.y : 0),
                         .axes = axes,
                         .size = hasEnds ? vec3(radius) : shape.size};
        strokeRim(rimOf(view, disc, hasEnds || end < 0 ? axes[0] : axes[1], axes[2]), color, px(1));
    }
}

}  // namespace

ImU32 colorOf(ShapeOp op) {
    constexpr std::array kColors{rgb(0xffffff), rgb(0xff7b7b), rgb(0x7fd6ff), rgb(0xd9a3ff)};
    return kColors[std::size_t(op)];
}

void drawGhost(const View& view, const Shape& shape, Ghost ghost) {
    const vec3 sight = directionOr(shape.center - view.camera.eye, kForward), across = perpendicularTo(sight);
    const std::vector<ImVec2> outline = rimOf(view, shape, across, glm::cross(sight, across));
    if (outline.size() < 3) return;
    const ImU32 color = colorOf(shape.op);
    if (ghost == Ghost::Faint) return strokeRim(outline, withAlpha(color, 130), px(1));
    if (ghost == Ghost::Body) {
        pen().AddConvexPolyFilled(outline.data(), int(outline.size()),
                                  withAlpha(color, shape.op == ShapeOp::Add ? 70 : 34));
        strokeSections(view, shape, withAlpha(color, 150));
    }
    strokeRim(outline, rgb(0x10131a, 90), px(3));
    strokeRim(outline, color, 1.5f * ui().theme.scale());
}

}  // namespace fieldwalk::viewer
