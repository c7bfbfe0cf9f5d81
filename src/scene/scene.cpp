#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

ActorSettings actorSettings(const Scene& scene, std::shared_ptr<const Clip> clip) {
    return {.figure = scene.figure,
            .blend = scene.blend,
            .gait = scene.gait,
            .motion = scene.motion,
            .moves = scene.moves,
            .clip = std::move(clip)};
}

void validate(const Scene& scene) {
    checkProportions(scene.figure);
    checkChain(scene.chain, {.figure = scene.figure, .blend = scene.blend, .gait = scene.gait});
}

}  // namespace fieldwalk
