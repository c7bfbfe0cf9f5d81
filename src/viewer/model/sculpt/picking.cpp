#include "model/sculpt/picking.hpp"

#include <algorithm>

namespace fieldwalk::viewer {
namespace {

constexpr int kMostSteps = 400;       ///< a thin ellipsoid's distance is far too short along its length
constexpr float kTouching = 1e-4f;    ///< metres
constexpr float kBlendReach = 1.25f;  ///< of k: no further from a solid can it move its parent's surface

/// Distances along a ray.
struct Stretch {
    float from, to;
};

template <typename Distance>
std::optional<float> march(const Distance& distanceAt, vec3 origin, vec3 direction, Stretch stretch) {
    float travelled = stretch.from;
    for (int step = 0; step < kMostSteps && travelled < stretch.to; step++) {
        const float gap = distanceAt(origin + direction * travelled);
        if (gap < kTouching) return travelled > 0 ? std::optional(travelled) : std::nullopt;
        travelled += gap;
    }
    return std::nullopt;
}

/// What lies within the part's box.
Stretch within(const Part& part, vec3 origin, vec3 direction, Stretch stretch) {
    const Transform& place = part.placed.place;
    const Bounds box = part.placed.solid->bounds((kBlendReach * part.k + 2 * kTouching) / place.scale);
    const vec3 start = place.undo(origin), way = direction * place.axes / place.scale;
    for (int axis = 0; axis < 3; axis++) {
        const float rate = std::abs(way[axis]) > 1e-12f ? way[axis] : 1e-12f;
        const float low = (box.low[axis] - start[axis]) / rate, high = (box.high[axis] - start[axis]) / rate;
        stretch = {std::max(stretch.from, std::min(low, high)), std::min(stretch.to, std::max(low, high))};
    }
    return stretch;
}

}  // namespace

std::optional<Pick> pick(const Field& field, vec3 origin, vec3 direction) {
    const Bounds bounds = boundsOf(field);
    Stretch open{0, glm::length(glm::max(glm::abs(bounds.low - origin), glm::abs(bounds.high - origin)))};
    Pick nearest;
    for (int i = 0; i < field.solidCount(); i++) {
        const Part* part = field.partOf(i);
        if (const auto hit = march([&](vec3 p) { return distanceToBlend(field, i, p); }, origin, direction,
                                   part ? within(*part, origin, direction, open) : open))
            nearest = {.solid = i, .distance = open.to = *hit};
    }
    for (int i = 0; i < std::ssize(field.links); i++)
        if (const auto hit =
                march([&](vec3 p) { return distanceTo(field.links[i], p); }, origin, direction, open))
            nearest = {.link = i, .distance = open.to = *hit};
    if (nearest.distance == 0) return std::nullopt;
    nearest.point = origin + direction * nearest.distance;
    if (nearest.solid < 0) return nearest;

    // A solid was marched with its parent; the surface belongs to whichever is nearer.
    const int parent = field.parentOf(nearest.solid);
    if (parent >= 0 &&
        distanceToSolid(field, parent, nearest.point) < distanceToSolid(field, nearest.solid, nearest.point))
        nearest.solid = parent;
    if (!field.isBare(nearest.solid))
        nearest.source = field.placed(nearest.solid).shapeAt(nearest.point).source;
    return nearest;
}

std::optional<std::size_t> pickMember(std::span<const Extra> extras, vec3 origin, vec3 direction,
                                      float before) {
    constexpr float kWidestReach = 2.2f;  // of the skull's height, from the pelvis
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < extras.size() && extras[i].costume; i++) {
        const vec3 toPelvis = extras[i].joints[kPelvis] - origin;
        const float reach = kWidestReach * extras[i].skull.origin.y, along = glm::dot(toPelvis, direction);
        if (glm::distance(toPelvis, direction * along) > reach || along - reach > before) continue;
        if (const auto hit = pick(extras[i].field, origin, direction); hit && hit->distance < before) {
            before = hit->distance;
            nearest = i;
        }
    }
    return nearest;
}

vec3 normalAt(const Field& field, const Pick& picked) {
    return directionOr(field.placed(picked.solid).gradient(picked.point), kUp);
}

}  // namespace fieldwalk::viewer
