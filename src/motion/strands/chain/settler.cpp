#include "strands/chain/settler.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr int kMostRounds = 192, kRoundsPerSearch = 12;
constexpr int kLeastRounds = 3;      ///< lets each contact find its nearest spot
constexpr double kTolerance = 0.02;  ///< wire radii

}  // namespace

double Settler::liftOffFloor(Points& points) const {
    double deepest = 0;
    for (int i = 1; i < shape_.points(); i++) {
        deepest = std::max(deepest, shape_.floorHeight(i) - points[i].y);
        points[i].y = std::max(points[i].y, shape_.floorHeight(i));
    }
    return deepest;
}

double Settler::settle(Points& points, const Moment& moment) {
    const double tolerance = kTolerance * shape_.r2;
    points[0] = moment.pins.start;
    if (shape_.pinnedTwice) points.back() = moment.pins.end;
    double error = 0;
    for (int round = 0; round < kMostRounds; round++) {
        if (round % kRoundsPerSearch == 0)
            contacts_.find(points, moment.obstacles, moment.obstacles, moment.pins, shape_.pitch / 4);
        error = rods_.limitBends(points);
        error = std::max(error, contacts_.separate(points, 0, shape_.pitch / 4));
        error = std::max(error, liftOffFloor(points));
        error = std::max(error, rods_.keepLengths(points));
        if (error < tolerance && round + 1 >= kLeastRounds) return error;
    }
    for (int round = 0; round < kMostRounds; round++) {
        const double bent = rods_.limitBends(points), sunk = liftOffFloor(points);
        if (std::max({bent, sunk, rods_.keepLengths(points)}) < tolerance) break;
    }
    return error;
}

}  // namespace fieldwalk::strands
