#include "fieldwalk/motion/move.hpp"

#include <algorithm>

namespace fieldwalk {

Placement Placement::inverse() const { return {glm::conjugate(rotation()) * -position, -heading}; }

Placement Placement::operator*(const Placement& inner) const {
    return {*this * inner.position, heading + inner.heading};
}

Pose Placement::operator*(Pose pose) const {
    pose.root = *this * pose.root;
    pose.rotation[kPelvis] = rotation() * pose.rotation[kPelvis];
    return pose;
}

int Move::keyIntervals() const {
    constexpr double kKeysPerSecond = 60;
    constexpr int kLeastInLoop = 120;  // a planted foot must stay planted between the keys of a stride
    return std::max(loops() ? kLeastInLoop : 1, int(std::lround(seconds() * kKeysPerSecond)));
}

double Move::within(double phase) const { return loops() ? wrapPhase(phase) : std::clamp(phase, 0.0, 1.0); }

Placement Move::rootMotion(double phase) const {
    return Placement{kForward * float(phase * floorTravel())} * place(phase);
}

}  // namespace fieldwalk
