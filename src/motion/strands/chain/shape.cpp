#include "strands/chain/shape.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr double kWidestBend = glm::radians(55.0), kNarrowestBend = glm::radians(18.0);
/// Radius, metres. Tiny links on a tighter turn would whip round faster than the keys can follow.
constexpr double kTightestTurn = 0.035;
/// The ball's mass in links is held between these: a heavier one moves no differently, but needs finer steps.
constexpr double kLightestBall = 2, kHeaviestBall = 60;

/// A link's two neighbours meet inside it when it is short and the chain bends.
double bendLimit(double le, double r1, double r2) {
    const double room = (le + r1 - 3 * r2) / (le + r1 - r2);
    return std::min(
        {kNarrowestBend + 1.3 * std::max(room, 0.0), kWidestBend, 2 * (le + r1 - r2) / kTightestTurn});
}

}  // namespace

Shape::Shape(const ChainSettings& settings)
    : links(settings.links),
      le(settings.le),
      r1(settings.r1),
      r2(settings.r2),
      weight(settings.weight),
      pinnedTwice(settings.pin == ChainPin::BothHands),
      hasBall(settings.ball && !pinnedTwice && links > 0),
      pitch(2 * (le + r1 - r2)),
      // The margin is for the small shifts that links make as they are seated in each other.
      thickness(r1 + r2 + 0.2 * (r1 - r2)),
      lyingHeight(r1 * std::sqrt(0.5) + r2),
      mostBend(bendLimit(le, r1, r2)),
      ballRadius(settings.ballRadius),
      ballRod(std::max(ballRadius - r2, ballRadius / 2)) {
    const double linkVolume = r2 * r2 * (4 * le + 2 * std::numbers::pi * r1);
    const double ballVolume = 4.0 / 3 * ballRadius * ballRadius * ballRadius;
    ballMass = std::clamp(ballVolume / (linkVolume * weight), kLightestBall, kHeaviestBall);
}

}  // namespace fieldwalk::strands
