#include "strands/chain/layout.hpp"

#include <algorithm>

#include "strands/chain/settler.hpp"

namespace fieldwalk::strands {
namespace {

/// Down a slope that eases into the floor, leaning away from the figure while it is in the air.
Points trailing(const ChainShape& shape, const Moment& moment) {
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

Points slung(const ChainShape& shape, const Moment& moment) {
    constexpr double kOverFeet = 0.45;  // of the height of the knees
    const Pins& pins = moment.pins;
    const double slack = shape.length() * shape.length() - lengthSquared(pins.end - pins.start);
    const double sag = std::sqrt(std::max(slack, 0.0)) / 2;
    const double lowest = (pins.start.y + pins.end.y) / 2 - sag;
    const bool inFront = lowest > kOverFeet * moment.kneeHeight || sag < moment.kneeHeight;
    dvec3 across = unitOr(glm::cross(pins.end - pins.start, kDown), moment.behind);
    if ((glm::dot(across, moment.behind) < 0) != inFront) across = -across;
    Points points(shape.points());
    stretchBetween(pins, shape, arch(pins, across + 0.3 * kDown), points);
    return points;
}

}  // namespace

Curve arch(const Pins& pins, const dvec3& bulge) {
    Curve curve;
    for (std::size_t i = 0; i < curve.size(); i++) {
        const double angle = std::numbers::pi * double(i) / double(curve.size() - 1);
        curve[i] = glm::mix(pins.start, pins.end, (1 - std::cos(angle)) / 2) + std::sin(angle) * bulge;
    }
    return curve;
}

void stretchBetween(const Pins& pins, const ChainShape& shape, const Curve& curve, std::span<dvec3> points) {
    constexpr int kHalvings = 20;
    constexpr double kMostScale = 64;
    const dvec3 chord = curve.back() - curve.front();
    Curve base, bulge, fitted;
    for (std::size_t i = 0; i < curve.size(); i++) {
        const dvec3 offset = curve[i] - curve.front();
        const double along = std::clamp(glm::dot(offset, chord) / (lengthSquared(chord) + 1e-12), 0.0, 1.0);
        base[i] = glm::mix(pins.start, pins.end, along);
        bulge[i] = offset - along * chord;
    }
    double small = 0, large = kMostScale;
    for (int halving = 0; halving < kHalvings; halving++) {
        const double scale = (small + large) / 2;
        double length = 0;
        for (std::size_t i = 0; i < curve.size(); i++) {
            fitted[i] = base[i] + scale * bulge[i];
            fitted[i].y = std::max(fitted[i].y, shape.lyingHeight);
            if (i > 0) length += glm::distance(fitted[i], fitted[i - 1]);
        }
        (length < shape.length() ? small : large) = scale;
    }
    std::ranges::fill(points, pins.end);
    int placed = 0;
    double ahead = 0;
    for (std::size_t i = 1; i < fitted.size(); i++) {
        const double piece = glm::distance(fitted[i - 1], fitted[i]);
        for (; ahead < piece && placed < shape.links; ahead += shape.pitch)
            points[placed++] = glm::mix(fitted[i - 1], fitted[i], ahead / piece);
        ahead -= piece;
    }
}

Points layOut(const ChainShape& shape, const Moment& moment) {
    Points points = shape.pinnedTwice ? slung(shape, moment) : trailing(shape, moment);
    Settler(shape).settle(points, moment);
    return points;
}

}  // namespace fieldwalk::strands
