#pragma once

#include <optional>

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// A pinhole camera with the world's +Y upward. Picture coordinates run from -1 to 1, with +y up.
struct Camera {
    vec3 eye{0, 0, 1}, target{0};
    float fovYDegrees = 30;

    /// Unit columns: right, up, forward.
    mat3 axes() const;
    /// Half the picture's height at unit distance.
    float tanHalfFov() const;
    /// The unit ray through a point of a picture that is `aspect` times as wide as high.
    vec3 ray(vec2 point, float aspect) const;
    /// Where a world point shows, unless it is behind the eye.
    std::optional<vec2> project(vec3 world, float aspect) const;
};

}  // namespace fieldwalk
