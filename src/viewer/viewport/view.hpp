#pragma once

#include "fieldwalk/scene/camera.hpp"
#include "ui/canvas.hpp"

namespace fieldwalk::viewer {

/// A camera and the box that its picture fills.
struct View {
    Camera camera;
    Box box;

    float aspect() const { return box.size().x / box.size().y; }
    vec3 rayThrough(vec2 point) const {
        return camera.ray((point - box.center()) / box.size() * vec2(2, -2), aspect());
    }
    std::optional<vec2> place(vec3 world) const {
        const auto seen = camera.project(world, aspect());
        return seen ? std::optional(box.center() + *seen * box.size() * vec2(0.5f, -0.5f)) : std::nullopt;
    }
    /// A motion in window units as picture heights, with +y up.
    vec2 dragOf(vec2 motion) const { return motion * vec2(1, -1) / box.size().y; }
};

}  // namespace fieldwalk::viewer
