#pragma once

#include "fieldwalk/motion/drive.hpp"
#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// An animation's figure as it is driven, with its strands simulated live and a camera that follows.
class LiveFigure {
public:
    explicit LiveFigure(const Animation& animation);

    /// Whether an edited animation still has this character, chain and moves.
    bool isOf(const Animation& animation) const;
    Drive& drive() { return drive_; }
    void advance(double seconds);
    /// The way that a following camera takes the figure to face, which lags behind its turns.
    float followedHeading() const { return heading_; }
    /// This moment, whatever the phase, through the camera and look of an animation that it `isOf`.
    Animation shownIn(const Animation& animation);

private:
    Animation source_;
    Drive drive_;
    LiveStrands strands_;
    vec3 followed_{0}, trail_{0};  ///< the figure's focus, and how far the camera is behind it
    float heading_ = 0;
};

}  // namespace fieldwalk
