#pragma once

#include "fieldwalk/base/camera.hpp"

namespace fieldwalk {

/// The shaders work around the eye, which keeps their numbers small however far a clip has travelled.
struct ViewSpace {
    vec3 eye;
    mat3 toWorld;

    ViewSpace(vec3 from, const mat3& axes) : eye(from), toWorld(axes) {}
    explicit ViewSpace(const Camera& camera) : eye(camera.eye), toWorld(camera.axes()) {}
    vec3 direction(vec3 world) const { return world * toWorld; }
    vec3 point(vec3 world) const { return direction(world - eye); }
};

/// A rectangle of the picture, in pixels from its lower left corner.
struct Tile {
    ivec2 origin, size;
};

}  // namespace fieldwalk
