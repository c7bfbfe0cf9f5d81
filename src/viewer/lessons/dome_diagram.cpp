#include <fmt/format.h>

#include "lessons/diagrams.hpp"

namespace fieldwalk::viewer {
namespace {

// The limb has a radius of 1, and the eye is above it.
vec2 domeNormalAt(float across) { return {across, std::sqrt(std::max(1 - across * across, 0.0f))}; }
vec2 facetNormalAt(float across) { return glm::normalize(vec2(std::copysign(1.0f, across), 1)); }

/// The limb as the eye sees it, lit from the upper left by these normals.
void drawShadedLimb(const Sketch& sketch, float top, vec2 (*normalAt)(float), std::string_view name,
                    ImU32 color) {
    constexpr int kStrips = 100;
    constexpr vec3 kSkin(1, 0.72f, 0.5f);
    constexpr float kHeight = 0.3f;
    for (int strip = 0; strip < kStrips; strip++) {
        const float left = 2 * float(strip) / kStrips - 1, right = left + 2.0f / kStrips;
        const float light = std::max(glm::dot(normalAt((left + right) / 2), vec2(-0.45f, 0.89f)), 0.0f);
        fill({sketch.inWindow({left, top}), sketch.inWindow({right, top - kHeight})},
             rgb(kSkin * (0.2f + 0.8f * light)));
    }
    drawText(sketch.inWindow({-1.06f, top - kHeight / 2}), kAlignRight, name, color, Type::Listing);
}

}  // namespace

void drawDomeDiagram(Classroom& room, Box box) {
    fill(box, kSunkenColor);
    const Sketch sketch(box, {-0.05f, 0.33f}, {3.5f, 3});
    if (const auto pointer = sketch.dragged()) room.turn("Across", pointer->x);
    const float across = room.dial("Across"), side = std::copysign(1.0f, across);
    const vec2 normal = domeNormalAt(across), pixel(across, 0);

    drawShadedLimb(sketch, -0.44f, domeNormalAt, "dome", kGoodColor);
    drawShadedLimb(sketch, -0.8f, facetNormalAt, "gradient", kProblemColor);
    sketch.curve([](float share) { return vec2(std::cos(kPi * share), std::sin(kPi * share)); }, kAccentColor,
                 4);
    for (int i = -4; i <= 4; i++) {
        const vec2 other = domeNormalAt(float(i) / 4.2f);
        sketch.line(other, other * 1.14f, withAlpha(kGoodColor, 130), 2);
    }
    sketch.line({-1, 0}, {1, 0}, kFaintColor, 4);
    sketch.dashes({across, -1.1f}, {across, -0.44f}, kChalkColor);
    sketch.dashes(pixel, normal, kChalkColor);
    sketch.line(pixel, {side, 0}, kMeasureColor, 6);
    for (const float edge : {-1.0f, 1.0f}) sketch.dot({edge, 0}, kChalkColor, 4);
    drawText(sketch.inWindow({-1.08f * side, 0}), side > 0 ? kAlignRight : kAlignLeft, "outline", kLabelColor,
             Type::Listing);
    sketch.dot({0, 0}, kChalkColor, 4);
    sketch.label({0, 0}, {side > 0 ? 1 : 0, 1}, "bone", kLabelColor);
    sketch.dot(pixel, kMeasureColor, 7);
    sketch.label({(across + side) / 2, 0}, {0.5f, 0}, fmt::format("depth {:.2f}", 1 - std::abs(across)),
                 kMeasureColor);
    sketch.arrow(normal, normal * 1.45f, kGoodColor);
    const vec2 tip = normal * 1.45f;
    sketch.label({std::clamp(tip.x, -0.95f, 0.85f), std::max(tip.y, 1.05f)}, {0.5f, 1},
                 fmt::format("normal ({:.2f}, {:.2f})", std::abs(normal.x), normal.y), kGoodColor);
    sketch.caption("A limb, cut across. The eye is above");
}

}  // namespace fieldwalk::viewer
