// Position-based dynamics for the swinging parts. Each link follows the one that carries it, and does not
// pull back on it, so a tree of any shape is solved in one pass.
#pragma once

#include "strands/rigging.hpp"

namespace fieldwalk::strands {

class Swing {
public:
    /// The parts start at rest. The air moves toward -Z at `floorSpeed`. The rigging must outlive it.
    Swing(const Rigging& rigging, double floorSpeed);

    /// Runs for a short time, in which the figure gets to where `field` has it, with nothing swung.
    void advance(const Field& field, double seconds);
    const Turns& turns() const { return turns_; }

private:
    struct Bob {
        vec2 lean{0};  ///< radians about the pendulum's hinges
        vec3 tip{0}, velocity{0};
        Transform frame;  ///< from its joint's space at rest to the world
    };
    /// A probe is `depth` too deep, and comes out by `slope` for each radian of lean.
    struct Touch {
        vec2 slope;
        float depth;
    };

    vec2 fly(const Pendulum& pendulum, const Bob& bob, const Transform& mount, float seconds) const;
    void findTouches(const Pendulum& pendulum, const Field& field, const Transform& mount, vec2 lean);
    vec2 wayOut(const Pendulum& pendulum) const;

    const Rigging& rigging_;
    vec3 air_;
    bool started_ = false;
    std::vector<Bob> bobs_;
    Turns turns_;
    std::vector<Touch> touches_;
};

}  // namespace fieldwalk::strands
