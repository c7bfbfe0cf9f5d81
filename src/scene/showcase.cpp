#include "fieldwalk/scene/wardrobe.hpp"

namespace fieldwalk {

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
    // What is held is shown by itself; anything else with the cone that it is on.
    for (const Part& part : state.field.parts) include(part.placed);
    for (const auto& frames : actor.character().frames)
        for (const PartFrame& frame : frames)
            if (frame.cone >= 0) include(state.field.cones[frame.cone].placed);
    if (bounds.low.x > bounds.high.x) return shown;

    const bool behind = item.kind == ItemKind::Back || item.kind == ItemKind::Tail;
    const float height = shown.figure.height;
    const vec3 middle = (bounds.low + bounds.high) / (2 * height), size = (bounds.high - bounds.low) / height;
    shown.camera = {.yaw = behind                           ? -140.0f
                           : item.kind == ItemKind::Held    ? -70.0f
                           : item.kind == ItemKind::Offhand ? 60.0f
                                                            : -28.0f,
                    .zoom = glm::clamp(0.95f / std::max({size.x, size.y, size.z}), 0.5f, 3.2f),
                    .panX = middle.x,
                    .panY = glm::clamp(middle.y - 0.5f, -0.45f, 2.0f),
                    .panZ = middle.z};
    return shown;
}

}  // namespace fieldwalk
