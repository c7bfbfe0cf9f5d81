#include "strands/chain/roll.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr double kTippingRate = 20;  ///< a second
constexpr double kFloorDrag = 8;     ///< how much harder a link on the floor is to turn than one in the air

dvec3 squaredTo(const dvec3& v, const dvec3& axis) {
    const dvec3 across = v - glm::dot(v, axis) * axis;
    return lengthSquared(across) > 1e-12 ? glm::normalize(across) : dvec3(perpendicularTo(axis));
}

dvec3 firstDirection(const Points& points) { return unitOr(points[1] - points[0], kDown); }

}  // namespace

dvec3 nextX(const Axes& link, const dvec3& nextY) {
    return squaredTo(transported(glm::cross(link.y, link.x), link.y, nextY), nextY);
}

void carryAxes(const ChainShape& shape, const Points& points, const dvec3& firstX, std::vector<Axes>& axes) {
    axes.resize(shape.links);
    for (int i = 0; i < shape.links; i++) {
        const dvec3 y = unitOr(points[i + 1] - points[i], kDown);
        axes[i] = {i == 0 ? squaredTo(firstX, y) : nextX(axes[i - 1], y), y};
    }
}

dvec3 rolled(const Points& points, const dvec3& x, double angle) {
    return std::cos(angle) * x + std::sin(angle) * glm::cross(firstDirection(points), x);
}

double rollBetween(const Points& points, const dvec3& from, const dvec3& to) {
    return std::atan2(glm::dot(glm::cross(from, to), firstDirection(points)), glm::dot(from, to));
}

dvec3 RollFollower::follow(const Points& points, double seconds) {
    if (last_.empty()) {
        const dvec3 sideways = squaredTo(kLeft, firstDirection(points));
        carryAxes(shape_, points, rolled(points, sideways, std::numbers::pi / 4), last_);
    }
    carryAxes(shape_, points, transported(last_[0].x, last_[0].y, firstDirection(points)), now_);
    // Weighted sums of the turn that would put each link back as it was, and of the turn to 45 degrees.
    double sine = 0, cosine = 0, tipping = 0, total = 0;
    for (int i = 0; i < shape_.links; i++) {
        const auto& [x, y] = now_[i];
        const dvec3 turning = glm::cross(y, x), before = transported(last_[i].x, last_[i].y, y);
        const double height = (points[i].y + points[i + 1].y) / 2 - shape_.lyingHeight;
        const double lying = kFloorDrag * std::clamp(1 - height / shape_.r1, 0.0, 1.0);
        sine += (1 + lying) * glm::dot(before, turning);
        cosine += (1 + lying) * glm::dot(before, x);
        tipping += lying * x.y * turning.y * (turning.y * turning.y - x.y * x.y);  // sin(4 tilt) / 4
        total += 1 + lying;
    }
    const double angle = std::atan2(sine, cosine) + std::min(kTippingRate * seconds, 1.0) * tipping / total;
    carryAxes(shape_, points, rolled(points, now_[0].x, angle), last_);
    return last_[0].x;
}

}  // namespace fieldwalk::strands
