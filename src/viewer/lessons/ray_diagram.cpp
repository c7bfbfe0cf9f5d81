#include <fmt/format.h>

#include "fieldwalk/field/sdf.hpp"
#include "lessons/diagrams.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr vec2 kRayEye(-2.2f, -0.15f);
constexpr float kRayTolerance = 0.01f, kRayLength = 5;

/// A raised arm and a ball to pass between, and a head to hit.
float obstacleDistance(vec2 point) {
    static const std::array kCones{sdf::makeRoundCone({-1, -1.2f, 0}, {-0.6f, -0.42f, 0}, 0.38f, 0.25f),
                                   sdf::makeRoundCone({0.45f, 0.85f, 0}, {0.45f, 0.85f, 0}, 0.36f, 0.36f),
                                   sdf::makeRoundCone({1.95f, 0.1f, 0}, {1.95f, 0.1f, 0}, 0.45f, 0.45f),
                                   sdf::makeRoundCone({1.95f, -0.7f, 0}, {2, -1.4f, 0}, 0.36f, 0.5f)};
    const auto to = [point](int cone) { return sdf::roundConeSDF(vec3(point, 0), kCones[cone]); };
    return std::min({to(0), to(1), sdf::smin(to(2), to(3), 0.25f)});
}

}  // namespace

void drawRayDiagram(Classroom& room, FieldMap& map, Box box) {
    const Sketch sketch(box, {0, 0}, {5.2f, 2.2f});
    if (const auto pointer = sketch.dragged())
        room.turn("Aim",
                  glm::degrees(std::atan2(pointer->y - kRayEye.y, std::max(pointer->x - kRayEye.x, 0.1f))));
    map.draw(sketch, {}, obstacleDistance);
    const float aim = glm::radians(room.dial("Aim"));
    const vec2 ray(std::cos(aim), std::sin(aim));
    sketch.dashes(kRayEye, kRayEye + ray * kRayLength, withAlpha(kChalkColor, 110));

    float t = 0;
    for (int step = 1;; step++) {
        const vec2 point = kRayEye + ray * t;
        const float distance = obstacleDistance(point);
        const bool hits = distance<kRayTolerance, escapes = t + distance> kRayLength;
        if (!hits && !escapes && step < int(room.dial("Step"))) {
            sketch.circle(point, distance, withAlpha(kChalkColor, 190), 14);
            sketch.line(point, point + ray * distance, kChalkColor);
            sketch.dot(point, kChalkColor, 4);
            t += distance;
            continue;
        }
        sketch.circle(point, distance, kMeasureColor, 45);
        sketch.arrow(point, point + ray * distance, kMeasureColor);
        sketch.dot(point, hits ? kGoodColor : kMeasureColor, hits ? 8 : 5);
        if (hits)
            sketch.caption(fmt::format("Step {}: the distance is under {}, so the ray has hit, at t = {:.2f}",
                                       step, kRayTolerance, t),
                           kGoodColor);
        else if (escapes)
            sketch.caption(fmt::format("Step {}: the ray leaves the scene, and has missed", step),
                           kProblemColor);
        else
            sketch.caption(fmt::format("Step {}: at t = {:.2f} the distance is {:.2f}", step, t, distance),
                           kMeasureColor);
        break;
    }
    sketch.label(kRayEye, {0.5f, 0}, "eye");
}

}  // namespace fieldwalk::viewer
