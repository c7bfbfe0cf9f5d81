// The one kind of motion. Exports, the timeline, the chain and the blender ask nothing else of it.
#pragma once

#include <string>

#include "fieldwalk/rig/skeleton.hpp"

namespace fieldwalk {

/// A place on the floor, and the way that a figure faces there.
struct Placement {
    vec3 position{0};   ///< y is 0
    float heading = 0;  ///< to the left of +Z; it counts whole turns

    quat rotation() const { return glm::angleAxis(heading, kUp); }
    Placement inverse() const;
    vec3 operator*(vec3 point) const { return position + rotation() * point; }
    Placement operator*(const Placement& inner) const;
    Pose operator*(Pose pose) const;
};

/// Motion fitted to one body. Phase runs from 0 to 1 over it. Immutable, so threads may share one.
class Move {
public:
    explicit Move(std::string name) : name_(std::move(name)) {}
    virtual ~Move() = default;

    const std::string& name() const { return name_; }
    /// Above zero.
    virtual double seconds() const = 0;
    /// Whether phase 1 is phase 0 again. A loop ends where it began, and leaves its travel to the floor.
    virtual bool loops() const = 0;
    /// As it is shown. Does not allocate.
    virtual Pose pose(double phase) const = 0;
    virtual bool isPlanted(const Limb& leg, double phase) const = 0;

    /// How far the floor moves toward -Z from phase 0 to 1, under a figure that is shown in place.
    virtual float floorTravel() const { return 0; }
    /// A smooth path under the figure as it is shown.
    virtual Placement place(double /*phase*/) const { return {}; }
    /// The point that the camera looks over; it may rise with a jump.
    virtual vec3 focus(double phase) const { return place(phase).position; }
    /// The even steps from phase 0 to 1 at which an exported file should key it.
    virtual int keyIntervals() const;

    /// Wrapped for a loop, and otherwise clamped to 0 to 1.
    double within(double phase) const;
    /// The path over a floor that stays still. `rootMotion(phase) * poseInPlace(phase)` travels over it.
    Placement rootMotion(double phase) const;
    Pose poseInPlace(double phase) const { return place(phase).inverse() * pose(phase); }

protected:
    Move(const Move&) = default;
    Move& operator=(const Move&) = default;

private:
    std::string name_;
};

}  // namespace fieldwalk
