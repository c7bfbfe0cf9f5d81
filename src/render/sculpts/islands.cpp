#include "islands.hpp"

#include <algorithm>

namespace fieldwalk {
namespace {

constexpr std::size_t kMostIslands = 32;

/// In proportion to the pixels that a box covers, on average over all views.
float outlineOf(const Bounds& box) {
    const vec3 sides = box.high - box.low;
    return sides.x * sides.y + sides.y * sides.z + sides.z * sides.x;
}

Bounds around(const Bounds& a, const Bounds& b) { return {glm::min(a.low, b.low), glm::max(a.high, b.high)}; }

}  // namespace

std::vector<Island> islandsOf(const Field& field, const Sculpt& sculpt) {
    const Solid& solid = *field.placed(sculpt.solid).solid;
    const float level = filletOf(field, sculpt.solid, sculpt.parent);
    std::vector<Island> islands;
    for (std::size_t i = 0; i < solid.shapes().size(); i++) {
        if (solid.shapes()[i].op != ShapeOp::Add) continue;
        Island island{overlapOf(boxOf([&](vec3 way) { return solid.shapeReach(i, way, level); }), sculpt.box),
                      {i}};
        if (island.box.isEmpty()) continue;
        // No box may cut through another's surface, which its rays would then start inside.
        const auto touches = [&island](const Island& other) {
            return !overlapOf(island.box, other.box).isEmpty();
        };
        for (auto other = std::ranges::find_if(islands, touches); other != islands.end();
             other = std::ranges::find_if(islands, touches)) {
            other->shapes.insert(other->shapes.end(), island.shapes.begin(), island.shapes.end());
            island = {around(island.box, other->box), std::move(other->shapes)};
            islands.erase(other);
        }
        islands.push_back(std::move(island));
        if (islands.size() > kMostIslands) return {};
    }
    float outlines = 0;
    for (const Island& island : islands) outlines += outlineOf(island.box);
    if (islands.size() < 2 || outlines > outlineOf(sculpt.box)) return {};
    return islands;
}

}  // namespace fieldwalk
