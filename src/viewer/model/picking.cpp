#include "model/picking.hpp"

#include <fmt/format.h>

#include "fieldwalk/scene/part_settings.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr int kMostSteps = 96;
constexpr float kTouching = 3e-4f;  ///< metres

/// Marches one shape as far as `limit`.
template <typename Distance>
std::optional<float> march(const Distance& distanceAt, vec3 origin, vec3 direction, float limit) {
    float travelled = 0;
    for (int step = 0; step < kMostSteps && travelled < limit; step++) {
        const float gap = distanceAt(origin + direction * travelled);
        if (gap < kTouching) return step > 0 ? std::optional(travelled) : std::nullopt;
        travelled += gap;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Pick> pick(const Field& field, vec3 origin, vec3 direction) {
    const Bounds bounds = boundsOf(field);
    const float farthest =
        glm::length(glm::max(glm::abs(bounds.low - origin), glm::abs(bounds.high - origin)));
    std::optional<Pick> nearest;
    const auto limit = [&] { return nearest ? nearest->distance : farthest; };
    for (int i = 0; i < std::ssize(field.cones); i++) {
        const auto hit =
            march([&](vec3 p) { return distanceToBlend(field, i, p); }, origin, direction, limit());
        if (!hit) continue;
        // A part is a cone and its parent; the surface belongs to whichever is nearer.
        const vec3 point = origin + direction * *hit;
        const int parent = field.cones[i].parent;
        const bool onParent =
            parent >= 0 && distanceTo(field.cones[parent], point) < distanceTo(field.cones[i], point);
        nearest = {.cone = onParent ? parent : i, .distance = *hit};
    }
    for (int i = 0; i < std::ssize(field.links); i++)
        if (const auto hit =
                march([&](vec3 p) { return distanceTo(field.links[i], p); }, origin, direction, limit()))
            nearest = {.link = i, .distance = *hit};
    return nearest;
}

std::string labelOf(const Field& field, const Pick& picked) {
    if (picked.link >= 0) return fmt::format("Link {} of {}", picked.link + 1, field.links.size());
    const Cone& cone = field.cones[picked.cone];
    if (const auto part = partSettings(cone.name)) return part->label;
    return !cone.joint ? "Iron ball" : std::string(cone.name);
}

}  // namespace fieldwalk::viewer
