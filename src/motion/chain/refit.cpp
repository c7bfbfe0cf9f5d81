#include "chain/refit.hpp"

#include <algorithm>
#include <array>

#include "chain/roll.hpp"

namespace fieldwalk::chain {
namespace {

/// `way`, levelled as far as it takes for a rod from `from` to end no lower than `floor`.
dvec3 aboveFloor(dvec3 way, const dvec3& from, double length, double floor) {
    const double leastRise = std::min((floor - from.y) / length, 1.0);
    if (way.y >= leastRise) return way;
    way.y = 0;
    return std::sqrt(1 - leastRise * leastRise) * unitOr(way, dvec3(-kForward)) - leastRise * kDown;
}

}  // namespace

Ends relink(std::vector<Link>& links, double oldPitch, const Shape& shape, const dvec3& start) {
    constexpr double kDroop = 0.25;  // of each link added in the air
    const int oldCount = int(links.size());
    std::array<vec3, kMostLinks> oldWays;
    std::ranges::transform(links, oldWays.begin(), &Link::y);
    // Between two pins the curve is scaled instead, so that it still comes back up.
    const double oldPerNew = shape.pinnedTwice ? double(oldCount) / shape.links : shape.pitch / oldPitch;

    Axes axes{links.empty() ? kLeft : links[0].x, links.empty() ? -kUp : links[0].y};
    links.resize(shape.links);
    dvec3 at = start;
    for (int i = 0; i < shape.links; i++) {
        const double place = std::max((i + 0.5) * oldPerNew - 0.5, 0.0);
        const int old = int(place);
        dvec3 way = axes.y + kDroop * kDown;
        if (old < oldCount)
            way = glm::mix(oldWays[old], oldWays[std::min(old + 1, oldCount - 1)], float(place - old));
        way = aboveFloor(unitOr(way, axes.y), at, shape.pitch, shape.lyingHeight);
        if (i == 0) axes.x = glm::cross(axes.x, axes.y);  // undoes the quarter turn below
        axes = {nextX(axes, way), way};
        links[i] = {
            at + shape.pitch / 2 * way, axes.x, way, float(shape.le), float(shape.r1), float(shape.r2)};
        at += shape.pitch * way;
    }
    return {start, at, at + shape.ballRod * aboveFloor(axes.y, at, shape.ballRod, shape.ballRadius)};
}

void carryToPins(std::vector<Link>& links, Ends& ends, const Shape& shape, const Pins& pins) {
    const vec3 startMove = vec3(pins.start) - ends.start;
    const vec3 endMove = shape.pinnedTwice ? vec3(pins.end) - ends.end : startMove;
    const auto carry = [&](vec3& point, float along, float floor) {
        const float pinHeight = glm::mix(ends.start.y, shape.pinnedTwice ? ends.end.y : ends.start.y, along);
        vec3 move = glm::mix(startMove, endMove, along);
        move.y *= std::clamp((point.y - floor) / std::max(pinHeight - floor, 1e-3f), 0.0f, 1.0f);
        point += move;
    };
    for (int i = 0; i < shape.links; i++)
        carry(links[i].center, (float(i) + 0.5f) / float(shape.links), float(shape.lyingHeight));
    carry(ends.ball, 1, float(shape.ballRadius));
}

}  // namespace fieldwalk::chain
