#include "strands/chain/dynamics.hpp"

#include <algorithm>

namespace fieldwalk::strands {
namespace {

constexpr double kFriction = 0.45;  ///< of dragged links on the floor
/// Links that overrun the ones ahead dig in and jam rather than buckle: their friction rises to this.
constexpr double kSlackFriction = 6;
constexpr double kGripSeconds = 0.01;

// Rates of damping, a second, for steel.
constexpr double kAirDrag = 0.4;
constexpr double kSwingDamping = 3;    ///< of motion about the pin, which the body soaks up
constexpr double kSlackDamping = 60;   ///< of links that overrun those ahead, which real ones would swallow
constexpr double kWeaveDamping = 5;    ///< of motion across the line of travel, which would grow into snaking
constexpr double kJointDamping = 120;  ///< of motion against the neighbours, from links rubbing
/// Of links that rise faster than the pin. The pin follows its path whatever the load, where a real arm
/// would give, and its snatch on a heavy train would throw the chain up in an arch.
constexpr double kWhipDamping = 40;
constexpr double kLightTrain = 1.5, kHeavyTrain = 3;  ///< metres of chain, between which that sets in

constexpr double kUsualPitch = 0.045;
constexpr double kLongestStep = 0.00105;  ///< seconds
constexpr double kHardestYank = 170;      ///< m/s^2, with a margin, that the step is chosen to bear
constexpr double kFastestLink = 15;       ///< m/s; a pin that goes faster has jumped, as at a cut in a clip
constexpr double kFastestPush = 8;        ///< m/s; a chain snagged harder than this slips through

}  // namespace

Dynamics::Dynamics(const Shape& shape, Points points, double floorSpeed)
    : shape_(shape),
      floorVelocity_(0, 0, -floorSpeed),
      points_(std::move(points)),
      previous_(points_),
      velocity_(points_.size(), dvec3(0)),
      grip_(points_.size()),
      rods_(shape),
      contacts_(shape) {
    // A sideways wave must not cross a link in one step.
    const double load = shape.links + (shape.hasBall ? shape.ballMass : 0);
    longestStep_ = std::min(kLongestStep, std::sqrt(shape.pitch / (load * kHardestYank)));
    whipDamping_ = kWhipDamping * glm::smoothstep(kLightTrain, kHeavyTrain, load * shape.pitch);
}

void Dynamics::accelerate(double step, const dvec3& pinVelocity) {
    // Small links rub harder, so that a kink of a given size dies as fast in any chain.
    const double smallness = std::max(kUsualPitch / shape_.pitch, 1.0);
    const double rubbing = std::min(kJointDamping * smallness * smallness * step, 0.3);
    const double drag = kAirDrag / shape_.weight * step;
    const double soaking = kSwingDamping / std::sqrt(shape_.weight) * step;
    const double weaving = floorVelocity_.z != 0 ? kWeaveDamping * step : 0;
    const double pinRise = std::max(pinVelocity.y, 0.0);
    const int last = shape_.rods();
    dvec3 before = velocity_[0];
    for (int i = 1; i <= last; i++) {
        const dvec3 own = velocity_[i], after = velocity_[std::min(i + 1, last)];
        dvec3 change =
            shape_.inverseMass(i) * (rubbing * (before + after - 2.0 * own) + drag * (floorVelocity_ - own));
        if (points_[i].y > shape_.floorHeight(i) + shape_.r2) change += soaking * (pinVelocity - own);
        const dvec3& along = rods_.direction(i - 1);
        change +=
            (kSlackDamping * step * grip_[i] * std::max(glm::dot(pinVelocity - own, along), 0.0)) * along;
        change.x -= weaving * own.x;
        change.y -= (kGravity + whipDamping_ * shape_.inverseMass(i) * std::max(own.y - pinRise, 0.0)) * step;
        velocity_[i] += change;
        before = own;
    }
}

void Dynamics::steer(double step, const Guide& guide, double share, double seconds) {
    const double spring = guide.rate * guide.rate * step, damper = 2 * guide.rate * step;
    for (int i = 1; i < shape_.points(); i++) {
        const dvec3 from = (*guide.from)[i], moved = (*guide.to)[i] - from;
        velocity_[i] +=
            spring * (from + share * moved - points_[i]) + damper * (moved * (1 / seconds) - velocity_[i]);
    }
}

void Dynamics::rubOnFloor(double step) {
    const dvec3 carried = floorVelocity_ * step;
    for (int i = 1; i < shape_.points(); i++) {
        const double pressed = shape_.floorHeight(i) - points_[i].y;
        if (pressed <= 0) continue;
        points_[i].y += pressed;
        dvec3 slip = points_[i] - previous_[i] - carried;
        slip.y = 0;
        const double hold = glm::mix(kFriction, kSlackFriction, grip_[i]) * pressed;
        points_[i] -= slip * (hold / std::max(glm::length(slip), hold));
    }
}

/// Also reins in any point that is faster than a link can be.
double Dynamics::fastestSpeed() {
    double fastest = 0;
    for (dvec3& velocity : velocity_) {
        const double speed = glm::length(velocity);
        if (speed > kFastestLink) velocity *= kFastestLink / speed;
        fastest = std::max(fastest, std::min(speed, kFastestLink));
    }
    return fastest;
}

void Dynamics::advance(const Moment& from, const Moment& to, double seconds, const Guide& guide) {
    const dvec3 moved = to.pins.start - from.pins.start;
    if (glm::length(moved) > kFastestLink * seconds) {
        for (int i = 0; i < shape_.points(); i++) {
            points_[i] += moved;
            points_[i].y = std::max(points_[i].y, shape_.floorHeight(i));
        }
        return;
    }
    const dvec3 pinVelocity = (moved + to.pins.end - from.pins.end) / (2 * seconds);
    const int steps = int(std::ceil(seconds / longestStep_));
    const double step = seconds / steps, gripChange = step / kGripSeconds;
    contacts_.find(points_, from, to, (fastestSpeed() + kGravity * seconds) * seconds);
    for (int done = 0; done < steps; done++) {
        accelerate(step, pinVelocity);
        if (guide.rate > 0) steer(step, guide, double(done) / steps, seconds);
        previous_.swap(points_);
        for (int i = 1; i < shape_.points(); i++) points_[i] = previous_[i] + step * velocity_[i];
        const double share = double(done + 1) / steps;
        points_[0] = from.pins.start + share * moved;
        if (shape_.pinnedTwice) points_.back() = glm::mix(from.pins.end, to.pins.end, share);

        rods_.pullAsBefore(points_);
        rods_.limitBends(points_);
        contacts_.separate(points_, share, kFastestPush * step);
        rubOnFloor(step);
        rods_.keepLengths(points_);

        for (int i = 0; i < shape_.points(); i++) velocity_[i] = (points_[i] - previous_[i]) * (1 / step);
        for (int i = 1; i < shape_.points(); i++)
            grip_[i] = std::clamp(grip_[i] + (rods_.tension(i - 1) < 0 ? gripChange : -gripChange), 0.0, 1.0);
    }
}

}  // namespace fieldwalk::strands
