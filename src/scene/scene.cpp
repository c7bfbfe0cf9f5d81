#include "fieldwalk/scene/scene.hpp"

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/motion/sequence.hpp"
#include "fieldwalk/scene/built_in_moves.hpp"
#include "fieldwalk/scene/setting_lists.hpp"

namespace fieldwalk {

ActorSettings actorSettings(const Scene& scene, std::shared_ptr<const Clip> clip) {
    return {.figure = scene.figure,
            .blend = scene.blend,
            .parts = scene.parts,
            .gait = scene.gait,
            .motion = scene.motion,
            .moves = scene.moves,
            .builtInKeys = builtInKeys,
            .clip = std::move(clip),
            .chainArm = armDragging(scene.chain)};
}

void validate(const Scene& scene) {
    checkProportions(scene.figure);
    for (const SettingList& list : allLists())
        if (list.size(scene, {}) > list.most)
            throw InputError(fmt::format("a scene holds at most {} of {}", list.most, list.key));
    for (const ListItem& item : itemsOf(scene)) item.check(scene);
    if (!scene.moves.steps.empty()) checkSteps(actorSettings(scene));
    checkChain(scene.chain, {.figure = scene.figure, .blend = scene.blend, .gait = scene.gait});
}

}  // namespace fieldwalk
