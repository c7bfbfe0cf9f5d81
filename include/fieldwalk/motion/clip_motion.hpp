#pragma once

#include <memory>
#include <string>

#include "fieldwalk/rig/body.hpp"

namespace fieldwalk {

struct Clip;

/// The `motion.*` settings.
struct MotionSettings {
    std::string file;  ///< a BVH file; empty for the walk

    bool operator==(const MotionSettings&) const = default;
};

/// A captured clip retargeted to a body. The figure travels over a floor that stays still.
class ClipMotion {
public:
    ClipMotion(std::shared_ptr<const Clip> clip, const Body& body, const MotionSettings& settings);

    /// Phase runs from 0 at the first frame to 1 at the last.
    Pose pose(double phase) const;
    double seconds() const;
    /// A smooth path under the figure, for the camera to follow.
    vec3 focus(double phase) const;
};

}  // namespace fieldwalk
