#include "floor_cover.hpp"

#include <algorithm>
#include <utility>

namespace fieldwalk {

FloorCover::FloorCover(const gpu::FrameBlock& block, Cover& cover)
    : block_(block),
      cover_(cover),
      plane_(mat3(block.axes.toLight) * vec3(block.lens.floorPlane), block.lens.floorPlane.w) {
    const vec3 drops = -vec3(plane_.x, plane_.y, plane_.w) / plane_.z;
    toFloor_ = glm::transpose(mat3(block.axes.toLight)) * mat3(1, 0, drops.x, 0, 1, drops.y, 0, 0, drops.z);
}

float FloorCover::penumbraAt(vec3 inLight, float radius) const {
    return block_.studio.softness * (std::abs(heightOf(inLight)) + radius) / plane_.z +
           block_.scenery.shadowBlur * std::abs(shadowOf(inLight).z);
}

void FloorCover::addShadow(const gpu::Caster& caster) {
    // A long shadow is bounded a stretch at a time.
    constexpr float kMostStretches = 8;
    const float widest = caster.radius + std::max(caster.radiusChange, 0.0f);
    const int stretches =
        int(std::clamp(glm::length(vec2(caster.bone)) / (2 * widest + 1e-9f), 1.0f, kMostStretches));
    ScreenBounds last;
    for (int i = 0; i <= stretches; i++) {
        const float along = float(i) / float(stretches), radius = caster.radius + caster.radiusChange * along;
        const vec3 center = caster.start + caster.bone * along;
        const float reach = radius + penumbraAt(center, radius);
        ScreenBounds here;
        here.includeEllipse(shadowOf(center), toFloor_[0] * reach, toFloor_[1] * reach);
        last.include(here);
        if (i > 0) cover_.add(last.within(block_.lens));
        last = here;
    }
}

void FloorCover::addContact(const gpu::Caster& caster) {
    const vec3 up = block_.lens.floorPlane, right(1, 0, 0), ahead = glm::cross(up, right);
    const vec2 heights(heightOf(caster.start), heightOf(caster.start + caster.bone));
    const float reach = gpu::kContactReach * (caster.radius + std::max(caster.radiusChange, 0.0f));
    const float lowest = std::max(std::min(heights.x, heights.y), 0.0f);
    if (lowest >= reach) return;
    const float radius = std::sqrt(reach * reach - lowest * lowest);
    ScreenBounds bounds;
    for (const int end : {0, 1}) {
        const vec3 center = (caster.start + caster.bone * float(end)) * mat3(block_.axes.toLight);
        bounds.includeEllipse(center - up * heights[end], right * radius, ahead * radius);
    }
    cover_.add(bounds.within(block_.lens));
}

void FloorCover::addShadow(vec3 center, const mat3& halfSides, float blur) {
    const mat3 rows = glm::transpose(halfSides);
    const float reach = blur + penumbraAt(center, glm::dot(glm::abs(vec3(plane_) * halfSides), vec3(1)));
    const vec2 half =
        vec2(glm::dot(glm::abs(rows[0]), vec3(1)), glm::dot(glm::abs(rows[1]), vec3(1))) + reach;
    const auto corner = [&](float x, float y) { return shadowOf(center + vec3(half.x * x, half.y * y, 0)); };
    ScreenBounds bounds;
    const float nearest = 1e-3f * block_.lens.height;
    for (const float side : {-1.0f, 1.0f}) {
        bounds.includeLine(corner(side, -1), corner(side, 1), nearest);
        bounds.includeLine(corner(-1, side), corner(1, side), nearest);
    }
    cover_.add(bounds.within(block_.lens));
}

}  // namespace fieldwalk
