#include <fmt/format.h>

#include "fieldwalk/field/sdf.hpp"
#include "lessons/diagrams.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr ImU32 kFirstShapeColor = rgb(0x7cc4ff), kSecondShapeColor = rgb(0x8fe8a8);
constexpr float kGraphedReach = 0.6f;  ///< each way along the line

struct ShapePair {
    std::array<sdf::RoundCone, 2> cones;
    float lineHeight = 0;  ///< of the level line that the graph follows

    vec2 distancesAt(vec2 point) const {
        return {sdf::roundConeSDF(vec3(point, 0), cones[0]), sdf::roundConeSDF(vec3(point, 0), cones[1])};
    }
};

ShapePair twoBalls(float gap) {
    const auto ball = [gap](float side, float radius) {
        const vec3 center(side * (radius + gap / 2), 0, 0);
        return sdf::makeRoundCone(center, center, radius, radius);
    };
    return {{ball(-1, 0.5f), ball(1, 0.42f)}};
}

ShapePair bentArm(float bendDegrees) {
    constexpr vec3 kElbow(0, -0.5f, 0);
    constexpr float kElbowRadius = 0.25f, kBone = 1.1f;
    const float opening = glm::radians(180 - bendDegrees) / 2;
    const auto bone = [&](float side, float radius) {
        const vec3 end = kElbow + kBone * vec3(side * std::sin(opening), std::cos(opening), 0);
        return sdf::makeRoundCone(kElbow, end, kElbowRadius, radius);
    };
    return {{bone(-1, 0.32f), bone(1, 0.18f)}, kElbow.y + (kElbowRadius + 0.05f) / std::sin(opening)};
}

void drawShapes(const ShapePair& pair, float k, FieldMap& map, std::vector<float> inputs, Box box) {
    const Sketch sketch(box, {0, 0}, {2.55f, 2});
    map.draw(sketch, std::move(inputs), [&](vec2 point) {
        const vec2 distances = pair.distancesAt(point);
        return sdf::smin(distances.x, distances.y, k);
    });
    for (int i = 0; i < 2; i++) {
        const sdf::RoundCone& cone = pair.cones[i];
        const ImU32 color = i == 0 ? kFirstShapeColor : kSecondShapeColor;
        // The bare outline: the side of the cone's spheres that faces each way in turn.
        sketch.curve(
            [&](float share) {
                const vec2 way(std::cos(2 * kPi * share), std::sin(2 * kPi * share));
                const float along = glm::dot(way, vec2(cone.axis)) > cone.slope ? cone.span : 0;
                return vec2(cone.start + cone.axis * along) + way * (cone.radius - cone.slope * along);
            },
            withAlpha(kSunkenColor, 150), 2);
        const vec2 end(cone.start + cone.axis * cone.span);
        sketch.label(end + vec2(0, cone.span > 0 ? 0 : 0.22f), kAlignCenter, i == 0 ? "a" : "b", color);
    }
    sketch.dashes({-kGraphedReach, pair.lineHeight}, {kGraphedReach, pair.lineHeight}, kChalkColor);
    sketch.caption("The field, with a contour every 0.1");
}

void drawSminGraph(const ShapePair& pair, float k, Box box) {
    constexpr float kWidening = 1.3f, kSide = kWidening * kGraphedReach;
    fill(box, kSunkenColor);
    const Sketch sketch(box, {-0.05f, 0.1f}, {2 * kSide + 0.3f, 1.45f});
    for (const float level : {-0.4f, -0.2f, 0.0f, 0.2f, 0.4f, 0.6f}) {
        sketch.line({-kSide, level}, {kSide, level}, level == 0 ? kLabelColor : kLineColor, 1);
        drawText(sketch.inWindow({-kSide, level}) - onBoard(8, 0), kAlignRight, fmt::format("{:g}", level),
                 kMutedColor, Type::Listing);
    }
    const auto distancesAt = [&](float share) {
        return pair.distancesAt({glm::mix(-kGraphedReach, kGraphedReach, share), pair.lineHeight});
    };
    const auto pointOf = [](float share, float value) { return vec2(glm::mix(-kSide, kSide, share), value); };
    const auto blendAt = [&](float share) {
        return sdf::smin(distancesAt(share).x, distancesAt(share).y, k);
    };
    for (int i = 0; i < 2; i++) {
        const ImU32 color = i == 0 ? kFirstShapeColor : kSecondShapeColor;
        sketch.curve([&](float share) { return pointOf(share, distancesAt(share)[i]); }, color);
        const float share = i == 0 ? 0.8f : 0.2f;
        sketch.label(pointOf(share, distancesAt(share)[i]), {i, 0}, i == 0 ? "a" : "b", color);
    }
    sketch.curve([&](float share) { return pointOf(share, blendAt(share)); }, kAccentColor, 5);

    float low = 0, high = 1;
    for (int halving = 0; halving < 20; halving++) {
        const float middle = (low + high) / 2;
        (distancesAt(middle).x < distancesAt(middle).y ? low : high) = middle;
    }
    const vec2 crease = pointOf(low, distancesAt(low).x), dip = pointOf(low, blendAt(low));
    sketch.line(crease, dip, kMeasureColor);
    sketch.dot(crease, kMeasureColor, 4);
    sketch.label(crease + vec2(0, 0.14f), {0.5f, 1}, fmt::format("k / 4 = {:.3f}", crease.y - dip.y),
                 kMeasureColor);
    sketch.label(dip - vec2(0, 0.06f), {0.5f, 0}, "smin", kAccentColor);
    sketch.caption("Distance along the dashed line");
}

}  // namespace

void drawSminDiagram(const Classroom& room, FieldMap& map, Box box) {
    const float k = room.dial("k"), gap = room.dial("Gap"), bend = room.dial("Bend");
    const ShapePair pair = room.page().diagram == Diagram::Joint ? bentArm(bend) : twoBalls(gap);
    drawShapes(pair, k, map, {k, gap, bend}, box.cutLeft(std::round(box.size().x / 2 - onBoard(6))));
    box.cutLeft(onBoard(12));
    drawSminGraph(pair, k, box);
}

}  // namespace fieldwalk::viewer
