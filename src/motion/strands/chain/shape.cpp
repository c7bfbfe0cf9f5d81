#include "strands/chain/shape.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr double kWidestBend = glm::radians(55.0), kNarrowestBend = glm::radians(18.0);
/// Radius, metres. Tiny links on a tighter turn would whip round faster than the keys can follow.
constexpr double kTightestTurn = 0.035;
/// The ball's mass in links is held between these: a heavier one moves no differently, but needs finer steps.
constexpr double kLightestBall = 2, kHeaviestBall = 60;

constexpr double kLongestStep = 0.00105;  ///< seconds
constexpr double kHardestYank = 170;      ///< m/s^2, with a margin, that the step is chosen to bear
constexpr double kFastestPush = 8;        ///< m/s; a chain snagged harder than this slips through

/// `weight` is over steel's, and `load` is in links.
Damping dampingOf(double weight, double pitch, double load) {
    constexpr double kUsualPitch = 0.045;
    constexpr double kLightTrain = 1.5, kHeavyTrain = 3;  // metres of chain
    const double smallness = std::max(kUsualPitch / pitch, 1.0);
    return {.air = 0.4 / weight,
            // Small links rub harder, so that a kink of a given size dies as fast in any chain.
            .joints = 120 * smallness * smallness,
            // The body soaks up a swing, real links would swallow slack, and a weave would grow into snaking.
            .swing = 3 / std::sqrt(weight),
            .slack = 60,
            .weave = 5,
            // The pin follows its path whatever the load, where a real arm would give, and its snatch on a
            // heavy train would throw the chain up in an arch.
            .whip = 40 * glm::smoothstep(kLightTrain, kHeavyTrain, load * pitch)};
}

/// A link's two neighbours meet inside it when it is short and the chain bends.
double bendLimit(double le, double r1, double r2) {
    const double room = (le + r1 - 3 * r2) / (le + r1 - r2);
    return std::min(
        {kNarrowestBend + 1.3 * std::max(room, 0.0), kWidestBend, 2 * (le + r1 - r2) / kTightestTurn});
}

}  // namespace

ChainShape::ChainShape(const ChainSettings& settings) : le(settings.le), r1(settings.r1), r2(settings.r2) {
    links = settings.links;
    pitch = 2 * (le + r1 - r2);
    pinnedTwice = settings.pin == ChainPin::BothHands;
    hasBall = settings.ball && !pinnedTwice && links > 0;
    ballRadius = settings.ballRadius;
    ballRod = std::max(ballRadius - r2, ballRadius / 2);
    const double linkVolume = r2 * r2 * (4 * le + 2 * std::numbers::pi * r1);
    const double ballVolume = 4.0 / 3 * ballRadius * ballRadius * ballRadius;
    ballMass = std::clamp(ballVolume / (linkVolume * settings.weight), kLightestBall, kHeaviestBall);
    mostBend = bendLimit(le, r1, r2);

    // The margin is for the small shifts that links make as they are threaded.
    thickness = r1 + r2 + 0.2 * (r1 - r2);
    // Links lie at 45 degrees.
    lyingHeight = r1 * std::sqrt(0.5) + r2;
    liftOff = r2;

    const double load = links + (hasBall ? ballMass : 0);
    damping = dampingOf(settings.weight, pitch, load);
    // A sideways wave must not cross a link in one step.
    longestStep = std::min(kLongestStep, std::sqrt(pitch / (std::max(load, 1.0) * kHardestYank)));
    fastestPush = kFastestPush;
}

}  // namespace fieldwalk::strands
