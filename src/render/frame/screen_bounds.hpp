#pragma once

#include "uniforms.hpp"
#include "view_space.hpp"

namespace fieldwalk {

/// A rectangle on the screen around balls in view space.
class ScreenBounds {
public:
    /// The corners of a ball's box bound its image. Only what is ahead of the eye counts.
    void include(vec3 center, float radius) { includeBox(center, vec3(radius)); }
    void includeBox(vec3 center, vec3 half) {
        if (center.z + half.z <= 0) return;
        const float nearScale = 1 / std::max(center.z - half.z, 1e-6f),
                    farScale = 1 / std::max(center.z + half.z, 1e-6f);
        const vec2 least(center - half), most(center + half);
        low_ = glm::min(low_, glm::min(least * nearScale, least * farScale));
        high_ = glm::max(high_, glm::max(most * nearScale, most * farScale));
    }

    /// `x` and `y` go from its centre to its edge, at right angles on the circle that it is an image of.
    void includeEllipse(vec3 center, vec3 x, vec3 y) {
        const vec3 half = glm::sqrt(x * x + y * y);
        if (center.z <= 2 * half.z) {
            includeBox(center, half);
            return;
        }
        const vec2 ray = vec2(center) / center.z, a = vec2(x) - ray * x.z, b = vec2(y) - ray * y.z;
        const vec2 reach = glm::sqrt(a * a + b * b) / (center.z - half.z);
        low_ = glm::min(low_, ray - reach), high_ = glm::max(high_, ray + reach);
    }
    void include(const ScreenBounds& other) {
        low_ = glm::min(low_, other.low_), high_ = glm::max(high_, other.high_);
    }

    /// Only the part of the line that is at least `nearest` ahead of the eye.
    void includeLine(vec3 a, vec3 b, float nearest) {
        if (a.z < b.z) std::swap(a, b);
        if (a.z < nearest) return;
        include(a, 0);
        include(b.z < nearest ? glm::mix(a, b, (a.z - nearest) / (a.z - b.z)) : b, 0);
    }

    Tile within(const gpu::Lens& lens) const {
        constexpr float kMargin = 2;  // pixels, for the fringe and for edges that read their neighbours
        const auto toPixel = [&lens](vec2 ray, float margin) {
            return ivec2(glm::clamp((ray - lens.cornerRay) / lens.pixel + margin, vec2(0), lens.tileSize));
        };
        const ivec2 origin = toPixel(low_, -kMargin);
        return {origin, glm::max(toPixel(high_, kMargin + 1) - origin, 0)};
    }

private:
    vec2 low_{1e9f}, high_{-1e9f};
};

/// The pyramid of rays through a rectangle of pixels, counted from the tile's corner.
class Frustum {
public:
    Frustum(const gpu::Lens& lens, vec2 low, vec2 high)
        : edges_(lens.cornerRay + (low - 1.0f) * lens.pixel, lens.cornerRay + (high + 1.0f) * lens.pixel),
          outward_(vec4(-1, -1, 1, 1) / glm::sqrt(1.0f + edges_ * edges_)) {}

    /// How far a point in view space lies beyond each side.
    vec4 beyond(vec3 point) const {
        return (vec4(point.x, point.y, point.x, point.y) - edges_ * point.z) * outward_;
    }
    /// Whether the capsule between two points may reach into it.
    bool meets(vec3 a, vec3 b, float radius) const {
        return glm::all(glm::lessThan(glm::min(beyond(a), beyond(b)), vec4(radius))) &&
               std::max(a.z, b.z) > -radius;
    }

private:
    vec4 edges_, outward_;
};

}  // namespace fieldwalk
