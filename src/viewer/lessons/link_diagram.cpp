#include <fmt/format.h>

#include "fieldwalk/field/sdf.hpp"
#include "lessons/diagrams.hpp"

namespace fieldwalk::viewer {

void drawLinkDiagram(Classroom& room, FieldMap& map, Box box) {
    const Sketch sketch(box, {0, 0}, vec2(room.page().diagram == Diagram::Link ? 3.8f : 2.9f));
    room.probe = sketch.dragged().value_or(room.probe);
    const float le = room.dial("le"), r1 = room.dial("r1"), r2 = room.dial("r2");
    const auto distanceAt = [&](vec2 point) { return sdf::linkSDF(vec3(point, 0), le, r1, r2); };
    map.draw(sketch, {le, r1, r2}, distanceAt);
    if (le > 0) {
        for (const float y : {-le, le}) sketch.dashes({-4, y}, {4, y}, withAlpha(kChalkColor, 170));
        sketch.line({0, -le}, {0, le}, kChalkColor);
        sketch.arrow({-1.45f, 0}, {-1.45f, le}, kChalkColor);
        sketch.label({-1.45f, le / 2}, kAlignRight, "le");
    }

    const vec2 p = room.probe, middle(0, std::clamp(p.y, -le, le));
    const vec2 way = p == middle ? vec2(1, 0) : glm::normalize(p - middle), wire = middle + way * r1;
    const vec2 surface = wire + way * std::copysign(r2, glm::dot(p - wire, way));
    // Labels stand beside the line, on either side in turn.
    const vec2 aside = 0.5f + 0.5f * glm::clamp(1.5f * vec2(way.y, way.x), -1.0f, 1.0f);
    sketch.line(middle, wire, kGoodColor, 4);
    sketch.line(wire, surface, kSunkenColor, 4);
    sketch.line(surface, p, kMeasureColor, 4);
    sketch.dot(middle, kChalkColor, 4);
    sketch.dot(wire, kGoodColor, 4);
    sketch.label((middle + wire) / 2.0f, aside, "r1", kGoodColor);
    if (r2 > 0) sketch.label((wire + surface) / 2.0f, 1.0f - aside, "r2");
    sketch.label(p, aside, "p", kMeasureColor);
    sketch.dot(p, kMeasureColor, 8);
    sketch.caption(fmt::format("The plane z = 0.  At p, d = {:.2f}", distanceAt(p)), kMeasureColor);
}

}  // namespace fieldwalk::viewer
