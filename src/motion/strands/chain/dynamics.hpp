// Position-based dynamics in many small steps (Macklin et al., "Small Steps in Physics Simulation", 2019).
#pragma once

#include "strands/chain/contacts.hpp"
#include "strands/chain/rods.hpp"

namespace fieldwalk::strands {

/// Another run of the same interval, which a critically damped spring draws the chain toward.
struct Guide {
    const Points* from = nullptr;
    const Points* to = nullptr;
    double rate = 0;  ///< of the spring, in radians a second
};

class Dynamics {
public:
    /// The chain starts at rest. The floor, and the air with it, moves toward -Z at `floorSpeed`.
    Dynamics(const Shape& shape, Points points, double floorSpeed);

    /// Runs for the short time between two moments.
    void advance(const Moment& from, const Moment& to, double seconds, const Guide& guide = {});
    const Points& points() const { return points_; }

private:
    void accelerate(double step, const dvec3& pinVelocity);
    void steer(double step, const Guide& guide, double share, double seconds);
    void rubOnFloor(double step);
    double fastestSpeed();

    Shape shape_;
    dvec3 floorVelocity_;
    double longestStep_, whipDamping_;
    Points points_, previous_, velocity_;
    /// 0 for a point that is being dragged, to 1 for one that runs into slack links.
    std::vector<double> grip_;
    Rods rods_;
    Contacts contacts_;
};

}  // namespace fieldwalk::strands
