#include "strands/solver/dynamics.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk::strands {
namespace {

constexpr double kFriction = 0.45;  ///< of dragged links on the floor
/// Links that overrun the ones ahead dig in and jam rather than buckle: their friction rises to this.
constexpr double kSlackFriction = 6;
constexpr double kGripSeconds = 0.01;

constexpr double kFastestPin = 30;   ///< m/s; one that goes faster has jumped, as at a cut in a clip
constexpr double kFastestWhip = 15;  ///< m/s that a point may reach, unless its pin is faster

}  // namespace

Dynamics::Dynamics(const Strand& strand, const Pins& pins, double floorSpeed, Points points)
    : strand_(strand),
      floorVelocity_(0, 0, -floorSpeed),
      pins_(pins),
      points_(std::move(points)),
      previous_(strand.points()),
      velocity_(strand.points(), dvec3(0)),
      grip_(strand.points()),
      rods_(strand),
      contacts_(strand) {
    if (!strand.spring) return;
    points_.resize(strand.points(), pins.start);
    joint_.emplace(*strand.spring, strand.pitch).place(points_, pins.axes);
}

void Dynamics::accelerate(double step, const dvec3& pinVelocity) {
    const Damping& damping = strand_.damping;
    const double rubbing = std::min(damping.joints * step, 0.3);
    const double drag = damping.air * step, soaking = damping.swing * step;
    const double weaving = floorVelocity_.z != 0 ? damping.weave * step : 0;
    const double pinRise = std::max(pinVelocity.y, 0.0);
    const int last = strand_.rods();
    dvec3 before = velocity_[0];
    for (int i = 1; i <= last; i++) {
        const dvec3 own = velocity_[i], after = velocity_[std::min(i + 1, last)];
        dvec3 change =
            strand_.inverseMass(i) * (rubbing * (before + after - 2.0 * own) + drag * (floorVelocity_ - own));
        if (points_[i].y > strand_.floorHeight(i) + strand_.liftOff) change += soaking * (pinVelocity - own);
        const dvec3& along = rods_.direction(i - 1);
        change +=
            (damping.slack * step * grip_[i] * std::max(glm::dot(pinVelocity - own, along), 0.0)) * along;
        change.x -= weaving * own.x;
        change.y -=
            (kGravity + damping.whip * strand_.inverseMass(i) * std::max(own.y - pinRise, 0.0)) * step;
        velocity_[i] += change;
        before = own;
    }
}

void Dynamics::steer(double step, const Guide& guide, double share, double seconds) {
    const double spring = guide.rate * guide.rate * step, damper = 2 * guide.rate * step;
    for (int i = 1; i < strand_.points(); i++) {
        const dvec3 from = (*guide.from)[i], moved = (*guide.to)[i] - from;
        velocity_[i] +=
            spring * (from + share * moved - points_[i]) + damper * (moved * (1 / seconds) - velocity_[i]);
    }
}

void Dynamics::rubOnFloor(double step) {
    const dvec3 carried = floorVelocity_ * step;
    for (int i = 1; i < strand_.points(); i++) {
        const double pressed = strand_.floorHeight(i) - points_[i].y;
        if (pressed <= 0) continue;
        points_[i].y += pressed;
        dvec3 slip = points_[i] - previous_[i] - carried;
        slip.y = 0;
        const double hold = glm::mix(kFriction, kSlackFriction, grip_[i]) * pressed;
        points_[i] -= noLongerThan(slip, hold);
    }
}

/// Toward the velocity that the last point would have if its pin carried it rigidly, over a whole interval.
void Dynamics::cling(const Pins& before, double step) {
    const vec3 lever = vec3(previous_.back() - before.start) * before.axes;
    const dvec3 carried = (pins_.start + dvec3(pins_.axes * lever) - previous_.back()) / step;
    velocity_.back() = glm::mix(carried, velocity_.back(), std::exp(-strand_.damping.contact * step));
}

/// Also reins in any point that is faster than `most`.
double Dynamics::fastestSpeed(double most) {
    double fastest = 0;
    for (dvec3& velocity : velocity_) {
        const double speed = glm::length(velocity);
        if (speed > most) velocity *= most / speed;
        fastest = std::max(fastest, std::min(speed, most));
    }
    return fastest;
}

/// Returns whether anything touched. Links that two limbs close on come out only a little in each round.
bool Dynamics::separate(double share, double mostPush) {
    constexpr int kMostRoundsInPinch = 5;
    const double first = contacts_.separate(points_, share, mostPush), pinched = 0.1 * strand_.thickness;
    double depth = first;
    for (int round = 1; round < kMostRoundsInPinch && !strand_.hull && depth > pinched; round++)
        depth = contacts_.separate(points_, share, mostPush);
    return first > 0;
}

void Dynamics::jump(const dvec3& moved) {
    for (int i = 0; i < strand_.points(); i++) {
        points_[i] += moved;
        points_[i].y = std::max(points_[i].y, strand_.floorHeight(i));
    }
    if (joint_) joint_->place(points_, pins_.axes);
}

void Dynamics::advance(const Obstacles& from, const Obstacles& to, const Pins& pins, double seconds,
                       const Guide& guide) {
    const Pins before = std::exchange(pins_, pins);
    const dvec3 moved = pins.start - before.start;
    if (glm::length(moved) > kFastestPin * seconds) return jump(moved);
    const dvec3 pinVelocity = (moved + pins.end - before.end) / (2 * seconds);
    const int steps = int(std::ceil(seconds / strand_.longestStep));
    const double step = seconds / steps, gripChange = step / kGripSeconds,
                 mostPush = strand_.fastestPush * step;
    const double travel =
        (fastestSpeed(std::max(kFastestWhip, 1.2 * glm::length(pinVelocity))) + kGravity * seconds) * seconds;
    for (int done = 0; done < steps; done++) {
        accelerate(step, pinVelocity);
        if (guide.rate > 0) steer(step, guide, double(done) / steps, seconds);
        previous_.swap(points_);
        for (int i = 1; i < strand_.points(); i++) points_[i] = previous_[i] + step * velocity_[i];
        const double share = double(done + 1) / steps;
        points_[0] = before.start + share * moved;
        if (strand_.pinnedTwice) points_.back() = glm::mix(before.end, pins.end, share);

        rods_.pullAsBefore(points_);
        rods_.limitBends(points_);
        if (joint_) joint_->pull(points_, pins.axes, step);
        if (done == 0) contacts_.find(points_, from, to, pins, travel);
        const bool touches = separate(share, mostPush);
        if (joint_) joint_->yield(points_, pins.axes, mostPush);
        rubOnFloor(step);
        rods_.keepLengths(points_);

        for (int i = 0; i < strand_.points(); i++) velocity_[i] = (points_[i] - previous_[i]) * (1 / step);
        if (touches && strand_.damping.contact > 0) cling(before, step);
        for (int i = 1; i < strand_.points(); i++)
            grip_[i] = std::clamp(grip_[i] + (rods_.tension(i - 1) < 0 ? gripChange : -gripChange), 0.0, 1.0);
    }
}

}  // namespace fieldwalk::strands
