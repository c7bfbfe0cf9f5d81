#include "chain/layout.hpp"

#include <algorithm>

#include "chain/settler.hpp"

namespace fieldwalk::chain {
namespace {

/// Down a slope that eases into the floor, leaning away from the figure while it is in the air.
Points trailing(const Shape& shape, const Moment& moment) {
    constexpr double kSteepest = 1.6, kLean = 0.3;
    const dvec3 side = glm::cross(moment.behind, kDown);
    const dvec3 outward = glm::dot(moment.pins.start - moment.middle, side) > 0 ? side : -side;
    const double top = std::max(moment.pins.start.y, 4 * shape.pitch);
    Points points{moment.pins.start};
    for (int rod = 0; rod < shape.rods(); rod++) {
        const double height = std::max(points.back().y - shape.floorHeight(rod + 1), 0.0) / top;
        const dvec3 way = moment.behind + kSteepest * std::sqrt(height) * kDown + kLean * height * outward;
        dvec3 next = points.back() + shape.rodLength(rod) * glm::normalize(way);
        next.y = std::max(next.y, shape.floorHeight(rod + 1));
        points.push_back(next);
    }
    return points;
}

/// Half an ellipse from pin to pin, `bulge` deep, as a fine polyline. Returns its length.
double drawArch(const Pins& pins, const dvec3& bulge, double floor, Points& arch) {
    double length = 0;
    for (std::size_t i = 0; i < arch.size(); i++) {
        const double angle = std::numbers::pi * double(i) / double(arch.size() - 1);
        arch[i] = glm::mix(pins.start, pins.end, (1 - std::cos(angle)) / 2) + std::sin(angle) * bulge;
        arch[i].y = std::max(arch[i].y, floor);
        if (i > 0) length += glm::distance(arch[i], arch[i - 1]);
    }
    return length;
}

Points slung(const Shape& shape, const Moment& moment) {
    constexpr int kArchPoints = 96, kHalvings = 24;
    const Pins& pins = moment.pins;
    const double sag =
        std::sqrt(std::max(shape.length() * shape.length() - lengthSquared(pins.end - pins.start), 0.0)) / 2;
    const bool inFront = (pins.start.y + pins.end.y) / 2 - sag > moment.kneeHeight || sag < moment.kneeHeight;
    dvec3 across = unitOr(glm::cross(pins.end - pins.start, kDown), moment.behind);
    if ((glm::dot(across, moment.behind) < 0) != inFront) across = -across;
    const dvec3 way = glm::normalize(across + 0.3 * kDown);

    Points arch(kArchPoints);
    double shallow = 0, deep = shape.length();
    for (int i = 0; i < kHalvings; i++) {
        const double depth = (shallow + deep) / 2;
        (drawArch(pins, depth * way, shape.lyingHeight, arch) < shape.length() ? shallow : deep) = depth;
    }
    Points points{pins.start};
    double ahead = shape.pitch;
    for (int i = 1; i < kArchPoints; i++) {
        const double piece = glm::distance(arch[i - 1], arch[i]);
        for (; ahead < piece; ahead += shape.pitch)
            points.push_back(glm::mix(arch[i - 1], arch[i], ahead / piece));
        ahead -= piece;
    }
    points.resize(shape.points(), pins.end);
    return points;
}

}  // namespace

Points layOut(const Shape& shape, const Moment& moment) {
    Points points = shape.pinnedTwice ? slung(shape, moment) : trailing(shape, moment);
    Settler(shape).settle(points, moment);
    return points;
}

}  // namespace fieldwalk::chain
