// Moves one strand, by position-based dynamics in small steps (Macklin et al., "Small Steps in Physics
// Simulation", 2019).
#pragma once

#include "strands/solver/contacts.hpp"
#include "strands/solver/rods.hpp"
#include "strands/solver/spring.hpp"

namespace fieldwalk::strands {

/// Another run of the same interval, which a critically damped spring draws the strand toward.
struct Guide {
    const Points* from = nullptr;
    const Points* to = nullptr;
    double rate = 0;  ///< of the spring, in radians a second
};

class Dynamics {
public:
    /// The strand starts still, at `points` or where its spring holds it. The floor, and the air with it,
    /// moves toward -Z at `floorSpeed`.
    Dynamics(const Strand& strand, const Pins& pins, double floorSpeed, Points points = {});

    /// Runs for the short time in which the obstacles go `from` one place `to` another, and its pins to
    /// `pins`.
    void advance(const Obstacles& from, const Obstacles& to, const Pins& pins, double seconds,
                 const Guide& guide = {});
    const Points& points() const { return points_; }
    /// Of a sprung strand, from rest.
    quat turn() const { return joint_ ? joint_->turn() : kNoRotation; }

private:
    void accelerate(double step, const dvec3& pinVelocity);
    void steer(double step, const Guide& guide, double share, double seconds);
    bool separate(double share, double mostPush);
    void rubOnFloor(double step);
    void cling(const Pins& before, double step);
    double fastestSpeed(double most);
    void jump(const dvec3& moved);

    Strand strand_;
    dvec3 floorVelocity_;
    Pins pins_;
    Points points_, previous_, velocity_;
    /// 0 for a point that is being dragged, to 1 for one that runs into slack links.
    std::vector<double> grip_;
    Rods rods_;
    std::optional<SprungJoint> joint_;
    Contacts contacts_;
};

}  // namespace fieldwalk::strands
