// Keeps arms, and what they hold, out of the trunk, the head and the floor all through a move. Each is swung
// toward its own side by just enough, starting a little early and ending a little late, so nothing jolts.
#pragma once

#include <functional>

#include "fieldwalk/motion/physique.hpp"

namespace fieldwalk::stance {

class ArmRoom {
public:
    ArmRoom() = default;
    /// `poseAt` gives the move at a phase, before any room is made. Of a `reaching` arm, only the wrist gives
    /// way.
    ArmRoom(const Physique& physique, const std::function<Pose(double)>& poseAt, double seconds, bool loops,
            const Limb* reaching = nullptr);

    void apply(const Body& body, double phase, Pose& pose) const;

private:
    /// For each arm, radians: the shoulder outward, the held thing outward, and that on toward the forearm's
    /// line. Empty where the arm is clear as it is.
    std::array<std::vector<vec3>, 2> swings_;
    std::array<vec3, 2> heldWay_{};  ///< unit or zero, in the wrist's space
    bool loops_ = false;
};

}  // namespace fieldwalk::stance
