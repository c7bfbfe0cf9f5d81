// The motion as the shader's statements that pose the figure, with samples where their numbers will go.
#pragma once

#include "fieldwalk/scene/animation.hpp"
#include "shader/wave_series.hpp"

namespace fieldwalk {

/// A point or an axis, sampled over time.
struct Path {
    float reach = 0;  ///< for an axis, from its origin to the furthest thing that it moves
    bool isAxis = false;
    std::vector<vec3> samples;
};

/// A statement of the shader, with a `{}` for each path.
struct Statement {
    std::string format;
    std::vector<Path> paths;
    float strictness = 1;  ///< divides the tolerance, for what carries the whole figure
    bool isStep = false;   ///< its one path is written as the way on from that of the statement before
    /// A joint's last path is its X axis. This is the statement of what carries it.
    std::optional<std::size_t> carrier;
};

/// Places are measured from the spot on the floor under the focus, so that the camera stands still.
struct MotionPaths {
    std::vector<Statement> statements;  ///< the first is for the focus
    std::vector<std::string> placeNames;
    /// In the camera's axes, where they cover least of the picture. With no chain, its box is a point in the
    /// figure's.
    Bounds figureBox, chainBox;
    float nearest;  ///< nothing comes nearer to the eye
};

MotionPaths sampleMotion(const Animation& animation, const WaveBasis& basis);

}  // namespace fieldwalk
