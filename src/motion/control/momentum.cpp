#include "control/momentum.hpp"

#include <algorithm>

namespace fieldwalk::control {
namespace {

// Seconds for an adult: to close a gap in speed or heading, and for the effort itself to set in.
constexpr float kSpeedLag = 0.26f, kPushLag = 0.06f, kHeadingLag = 0.17f, kSpinLag = 0.07f;
constexpr float kHardestPush = 0.55f * kGravity, kGentleCorner = 0.2f * kGravity;
/// A second, for an adult: at a gait's full pace, and on the spot.
constexpr float kEasySpin = glm::radians(105.0f), kFastestSpin = glm::radians(240.0f);
constexpr float kForesightStep = 0.04f;

}  // namespace

Placement Momentum::advance(float seconds) {
    const float fastest = std::min(turnRate, agility * kFastestSpin / tempo), spinBefore = spin;
    const float wantedSpin = std::clamp(turnLeft / (kHeadingLag * tempo), -fastest, fastest);

    // A tight corner is taken slowly, and the turn waits for the braking.
    const float easySpin = kEasySpin / tempo, speed = glm::length(cruise);
    const vec3 wanted = wantedCruise * (easySpin / std::max(std::abs(wantedSpin), easySpin));
    const float hardestCorner =
        std::max(easySpin * std::max(speed, glm::length(wantedCruise)), kGentleCorner);
    const float allowedSpin =
        wantedSpin * hardestCorner / std::max(speed * std::abs(wantedSpin), hardestCorner);
    spin += (allowedSpin - spin) * seconds / (seconds + kSpinLag * tempo);

    const vec3 wantedPush = noLongerThan((wanted - cruise) / (kSpeedLag * tempo), kHardestPush);
    push += (wantedPush - push) * seconds / (seconds + kPushLag * tempo);

    const float turn = (spinBefore + spin) / 2 * seconds;
    const vec3 way = (cruise + push * seconds / 2.0f) * seconds;
    cruise += push * seconds;
    turnLeft -= turn;
    // What is left of a settled gap would sink into denormal numbers, which are slow.
    if (glm::length(wantedCruise - cruise) + glm::length(push) < 1e-5f) cruise = wantedCruise, push = vec3(0);
    if (std::abs(turnLeft) + std::abs(spin) < 1e-6f) turnLeft = spin = 0;
    return {glm::angleAxis(turn / 2, kUp) * way, turn};
}

Placement Momentum::after(float seconds) const {
    constexpr int kMostSteps = 24;
    if (cruise == wantedCruise && turnLeft == 0 && spin == 0) return {cruise * seconds};
    Momentum ahead = *this;
    Placement place;
    const int steps = std::clamp(int(seconds / kForesightStep), 1, kMostSteps);
    for (int i = 0; i < steps; i++) place = place * ahead.advance(seconds / float(steps));
    return place;
}

float Momentum::secondsToSlow(float speed, float wanted) const {
    Momentum ahead = *this;
    ahead.wantedCruise = directionOr(cruise, kForward) * wanted;
    int steps = 0;
    for (; glm::length(ahead.cruise) > speed; steps++) ahead.advance(kForesightStep);
    return float(steps) * kForesightStep;
}

}  // namespace fieldwalk::control
