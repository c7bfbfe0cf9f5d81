#include "strands/chain/threader.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr int kMostThreadingRounds = 60;
constexpr double kThreadingTolerance = 0.02;  ///< wire radii
constexpr double kFreeTwist = 0.1;            ///< sine of the angle by which neighbours may be off square

}  // namespace

void Threader::Piece::nudge(const dvec3& move, const dvec3& turn) {
    center += move;
    y = glm::normalize(y + glm::cross(turn, y));
    z += glm::cross(turn, z);
    z = glm::normalize(z - glm::dot(z, y) * y);
}

Threader::Threader(const ChainShape& shape)
    : shape_(shape),
      turnGive_(4 / (shape.pitch * shape.pitch)),
      play_(std::max(0.0, std::min(shape.r1 - 2 * shape.r2, (shape.le + shape.r1 - 3 * shape.r2) / 4))),
      pieces_(shape.links) {}

double Threader::join(Piece& a, Piece& b) const {
    const dvec3 armA = shape_.le * a.y, armB = -shape_.le * b.y;
    const dvec3 gap = b.center + armB - a.center - armA;
    const double apart = glm::length(gap), taut = 2 * (shape_.r1 - shape_.r2);
    const double stretch = apart - std::clamp(apart, taut - play_, taut);
    const double offA = glm::dot(gap, a.z), offB = glm::dot(gap, b.z);
    const double skew = glm::dot(a.z, b.z), twist = skew - std::clamp(skew, -kFreeTwist, kFreeTwist);
    const double error =
        std::max({std::abs(stretch), std::abs(offA), std::abs(offB), std::abs(twist) * shape_.r2});
    if (error < kThreadingTolerance * shape_.r2 / 4) return error;

    const dvec3 untwist = glm::cross(a.z, b.z) * (twist / 2);
    dvec3 move(0), turnA = -untwist, turnB = untwist;
    const auto close = [&](double amount, const dvec3& normal, const dvec3& leverA, const dvec3& leverB) {
        const dvec3 spinA = glm::cross(leverA, normal), spinB = glm::cross(leverB, normal);
        const double impulse = amount / (2 + turnGive_ * (lengthSquared(spinA) + lengthSquared(spinB)));
        move += impulse * normal;
        turnA += (impulse * turnGive_) * spinA;
        turnB -= (impulse * turnGive_) * spinB;
    };
    close(stretch, unitOr(gap, a.y), armA, armB);
    close(offA, a.z, armA + gap, armB);
    close(offB, b.z, armA, armB - gap);
    a.nudge(move, turnA);
    b.nudge(-move, turnB);
    return error;
}

double Threader::restOnFloor(Piece& link) const {
    if (link.center.y > shape_.le + shape_.r1 + shape_.r2) return 0;
    double deepest = 0;
    for (const double end : {-shape_.le, shape_.le}) {
        const double reach = shape_.r1 * std::sqrt(std::max(1 - link.z.y * link.z.y, 0.0)) + shape_.r2;
        const double depth = reach - link.center.y - end * link.y.y;
        if (depth < kThreadingTolerance * shape_.r2 / 4) continue;
        const dvec3 spin = glm::cross(end * link.y, -kDown);
        const double impulse = depth / (1 + turnGive_ * lengthSquared(spin));
        link.nudge(-impulse * kDown, (impulse * turnGive_) * spin);
        deepest = std::max(deepest, depth);
    }
    return deepest;
}

Key Threader::thread(const Points& points, const dvec3& firstX) {
    carryAxes(shape_, points, firstX, axes_);
    for (int i = 0; i < shape_.links; i++)
        pieces_[i] = {(points[i] + points[i + 1]) / 2.0, axes_[i].y, glm::cross(axes_[i].x, axes_[i].y)};
    for (int round = 0; round < kMostThreadingRounds; round++) {
        double error = 0;
        // Odd joints, then even ones: neither end of the chain is favoured.
        for (const int first : {1, 2})
            for (int i = first; i < shape_.links; i += 2)
                error = std::max(error, join(pieces_[i - 1], pieces_[i]));
        for (Piece& link : pieces_) error = std::max(error, restOnFloor(link));
        if (error < kThreadingTolerance * shape_.r2) break;
    }
    Key key{.ends = {points[0], points[shape_.links], points.back()}};
    key.links.reserve(pieces_.size());
    for (const Piece& link : pieces_) key.links.push_back({link.center, glm::cross(link.y, link.z), link.y});
    return key;
}

}  // namespace fieldwalk::strands
