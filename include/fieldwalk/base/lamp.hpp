#pragma once

#include "fieldwalk/base/math.hpp"

namespace fieldwalk {

/// A light on a stage. It casts no shadows.
struct Lamp {
    vec3 at;
    float reach;     ///< metres over the floor
    float strength;  ///< about 1
    float shown;     ///< 0 where its prop has made way for the camera, which leaves its light
};

}  // namespace fieldwalk
