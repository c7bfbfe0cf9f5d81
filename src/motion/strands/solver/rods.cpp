#include "strands/solver/rods.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr double kCompliance = 1e-6;  ///< keeps a straight chain between two pins solvable
/// In pitches. A harder pull in one step would throw a slightly bent joint past straight.
constexpr double kHardestPull = 0.3;
constexpr double kTensionKept = 0.9;  ///< from step to step

}  // namespace

Rods::Rods(const Strand& strand)
    : strand_(strand),
      direction_(strand.rods(), kDown),
      tension_(strand.rods()),
      change_(strand.rods()),
      upper_(strand.rods()) {
    for (int i = 0; i < strand.points(); i++) inverseMass_.push_back(strand.inverseMass(i));
}

void Rods::pull(Points& points, const std::vector<double>& amounts) const {
    dvec3 before(0);
    for (int i = 0; i < strand_.rods(); i++) {
        const dvec3 after = amounts[i] * direction_[i];
        points[i] += inverseMass_[i] * (after - before);
        before = after;
    }
    points.back() -= inverseMass_.back() * before;
}

void Rods::pullAsBefore(Points& points) {
    for (double& tension : tension_)
        tension = std::clamp(kTensionKept * tension, 0.0, kHardestPull * strand_.pitch);
    pull(points, tension_);
}

double Rods::keepLengths(Points& points) {
    const int count = strand_.rods();
    double worst = 0;
    for (int i = 0; i < count; i++) {
        const dvec3 rod = points[i + 1] - points[i];
        const double length = glm::length(rod);
        if (length > 0) direction_[i] = rod * (1 / length);
        change_[i] = length - strand_.rodLength(i);
        worst = std::max(worst, std::abs(change_[i]));
    }
    // The Thomas algorithm.
    double coupling = 0, upper = 0, carried = 0;
    for (int i = 0; i < count; i++) {
        const double scale = 1 / (inverseMass_[i] + inverseMass_[i + 1] + kCompliance - coupling * upper);
        change_[i] = carried = (change_[i] - coupling * carried) * scale;
        coupling = i + 1 < count ? -inverseMass_[i + 1] * glm::dot(direction_[i], direction_[i + 1]) : 0;
        upper_[i] = upper = coupling * scale;
    }
    double hardest = 0;
    carried = 0;
    for (int i = count - 1; i >= 0; i--) {
        change_[i] = carried = change_[i] - upper_[i] * carried;
        hardest = std::max(hardest, std::abs(carried));
    }
    const double limit = kHardestPull * strand_.pitch, share = hardest > limit ? limit / hardest : 1;
    for (int i = 0; i < count; i++) {
        change_[i] *= share;
        tension_[i] += change_[i];
    }
    pull(points, change_);
    return worst;
}

double Rods::limitBends(Points& points) const {
    const double leastCosine = std::cos(strand_.mostBend);
    double worst = 0;
    for (int i = 1; i < strand_.rods(); i++) {
        const dvec3 in = points[i] - points[i - 1], out = points[i + 1] - points[i];
        const double inLength = strand_.rodLength(i - 1), outLength = strand_.rodLength(i);
        if (glm::dot(in, out) >= leastCosine * inLength * outLength) continue;
        const dvec3 a = unitOr(in, kDown), b = unitOr(out, kDown);
        const double cosine = std::clamp(glm::dot(a, b), -1.0, 1.0);
        const double excess = std::min(std::acos(cosine) - strand_.mostBend, kHardestPull);
        if (excess <= 0) continue;
        // The ways that the outer points move to straighten the joint.
        const dvec3 first = -unitOr(b - cosine * a, dvec3(0)) / inLength;
        const dvec3 last = unitOr(a - cosine * b, dvec3(0)) / outLength;
        const dvec3 middle = -first - last;
        const double give = inverseMass_[i - 1] * lengthSquared(first) +
                            inverseMass_[i] * lengthSquared(middle) +
                            inverseMass_[i + 1] * lengthSquared(last);
        if (give <= 0) continue;
        points[i - 1] += (inverseMass_[i - 1] * excess / give) * first;
        points[i] += (inverseMass_[i] * excess / give) * middle;
        points[i + 1] += (inverseMass_[i + 1] * excess / give) * last;
        worst = std::max(worst, excess * strand_.pitch / 4);
    }
    return worst;
}

}  // namespace fieldwalk::strands
