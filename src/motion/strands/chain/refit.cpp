#include "strands/chain/refit.hpp"

#include <algorithm>

#include "strands/chain/layout.hpp"
#include "strands/chain/roll.hpp"

namespace fieldwalk::strands {
namespace {

/// `way`, levelled as far as it takes for a rod from `from` to end no lower than `floor`.
dvec3 aboveFloor(dvec3 way, const dvec3& from, double length, double floor) {
    const double leastRise = std::min((floor - from.y) / length, 1.0);
    if (way.y >= leastRise) return way;
    way.y = 0;
    return std::sqrt(1 - leastRise * leastRise) * unitOr(way, dvec3(-kForward)) - leastRise * kDown;
}

/// One of the links' vectors at a fractional index.
dvec3 linkVectorAt(const std::vector<Link>& links, vec3 Link::*vector, double place) {
    const int last = int(links.size()) - 1, index = std::clamp(int(place), 0, last);
    return glm::mix(links[index].*vector, links[std::min(index + 1, last)].*vector,
                    float(std::max(place - index, 0.0)));
}

/// Each rod points the way the old chain did that far along. Past its end they droop to the floor.
void trace(const std::vector<Link>& links, const ChainShape& old, const ChainShape& shape,
           std::span<dvec3> points) {
    constexpr double kDroop = 0.25;
    dvec3 way = kDown;
    for (int rod = 0; rod < shape.rods(); rod++) {
        const double place = (rod + 0.5) * shape.pitch / old.pitch - 0.5;
        const bool onOld = !links.empty() && !old.pinnedTwice && place < double(links.size());
        way = unitOr(onOld ? linkVectorAt(links, &Link::y, place) : way + kDroop * kDown, way);
        way = aboveFloor(way, points[rod], shape.rodLength(rod), shape.floorHeight(rod + 1));
        points[rod + 1] = points[rod] + shape.rodLength(rod) * way;
    }
}

Curve curveOf(const std::vector<Link>& links, const Ends& ends) {
    Curve curve;
    for (std::size_t i = 0; i < curve.size(); i++)
        curve[i] =
            linkVectorAt(links, &Link::center, double(i * links.size()) / double(curve.size() - 1) - 0.5);
    curve.front() = ends.start;
    curve.back() = ends.end;
    return curve;
}

}  // namespace

bool isAtPins(const Ends& ends, const ChainShape& shape, const Pins& pins) {
    return glm::distance(dvec3(ends.start), pins.start) < shape.r2 / 2 &&
           (!shape.pinnedTwice || glm::distance(dvec3(ends.end), pins.end) < shape.r2 / 2);
}

Ends refit(std::vector<Link>& links, const Ends& ends, const ChainShape& old, const ChainShape& shape,
           const Pins& pins) {
    std::array<dvec3, kMostLinks + 2> storage{pins.start};
    const std::span points(storage.data(), shape.points());
    if (!shape.pinnedTwice)
        trace(links, old, shape, points);
    else if (old.pinnedTwice && !links.empty())
        stretchBetween(pins, shape, curveOf(links, ends), points);
    else
        stretchBetween(pins, shape, arch(pins, kDown - dvec3(kForward)), points);

    // The link before the first, a quarter turn from it.
    Axes axes = links.empty() ? Axes{glm::normalize(kLeft + kForward), kDown}
                              : Axes{glm::cross(links[0].x, links[0].y), links[0].y};
    links.resize(shape.links);
    for (int i = 0; i < shape.links; i++) {
        const dvec3 y = unitOr(points[i + 1] - points[i], axes.y);
        axes = {nextX(axes, y), y};
        links[i] = {
            (points[i] + points[i + 1]) / 2.0, axes.x, y, float(shape.le), float(shape.r1), float(shape.r2)};
    }
    return {points.front(), points[shape.links], points.back()};
}

}  // namespace fieldwalk::strands
