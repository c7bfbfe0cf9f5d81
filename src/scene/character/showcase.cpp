#include "fieldwalk/scene/camera.hpp"
#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk {
namespace {

float yawToShow(ItemKind kind) {
    switch (kind) {
        case ItemKind::Back: return -145;
        case ItemKind::Tail: return -110;
        case ItemKind::Held: return -70;
        case ItemKind::Offhand: return 60;
        case ItemKind::Hair: return -48;
        case ItemKind::Hands:
        case ItemKind::Shoulders: return 15;
        default: return -28;
    }
}

}  // namespace

Scene showcaseOf(const Item& item, const Scene& scene) {
    Scene shown{.color = scene.color};
    shown.chain.links = 0;
    shown.gait.speed = 0;
    Wardrobe().wear(shown, item);

    const Actor actor(actorSettings(shown));
    ActorState state;
    actor.stateAt(0, state);
    Bounds bounds;
    const auto include = [&bounds](const PlacedSolid& solid) {
        for (const vec3 axis : {kLeft, kUp, kForward}) {
            const int i = int(axis.y + 2 * axis.z);
            bounds.low[i] = std::min(bounds.low[i], -solid.reach(-axis));
            bounds.high[i] = std::max(bounds.high[i], solid.reach(axis));
        }
    };
    // Of a pair of gloves, one is shown.
    const auto isShown = [&](int cone) {
        return item.kind == ItemKind::Held || item.kind == ItemKind::Boots ||
               !state.field.cones[cone].name.ends_with("_r");
    };
    for (const Part& part : state.field.parts)
        if (isShown(part.cone)) include(part.placed);
    for (const auto& frames : actor.character().frames)
        if (const int cone = frames[0].cone; cone >= 0 && isShown(cone))
            include(state.field.cones[cone].placed);
    if (bounds.low.x > bounds.high.x) return shown;

    const float height = shown.figure.height, room = roomFor(actor).distance;
    const vec3 middle = (bounds.low + bounds.high) / (2 * height), size = (bounds.high - bounds.low) / height;
    shown.camera = {.yaw = yawToShow(item.kind),
                    .zoom = room * glm::clamp(0.85f / std::max({size.x, size.y, size.z}), 0.5f, 3.2f),
                    .panX = middle.x,
                    .panY = glm::clamp(middle.y - kTargetHeight * room, -0.45f, 2.0f),
                    .panZ = middle.z};
    return shown;
}

}  // namespace fieldwalk
