#pragma once

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "support/dice.hpp"

namespace fieldwalk::test {

struct RandomActor {
    ActorSettings settings;
    std::string description;  ///< as command-line arguments
};

/// Every figure, blend and gait setting drawn from its whole range, a third of them at one of its ends.
inline RandomActor randomActor(Dice& dice) {
    for (;;) {
        Scene scene;
        std::string description;
        for (const Setting& row : allSettings()) {
            if (!row.key.starts_with("figure.") && !row.key.starts_with("blend.") &&
                !row.key.starts_with("gait."))
                continue;
            const Value value =
                row.kind == Kind::Choice
                    ? Value(row.choices[std::size_t(dice.between(0, double(row.choices.size())))])
                    : Value(glm::clamp(row.min + (row.max - row.min) * dice.between(-0.25, 1.25), row.min,
                                       row.max));
            set(scene, row, value);
            description += " --set " + row.key + "=" + toText(row.get(scene));
        }
        try {
            checkProportions(scene.figure);
        } catch (const InputError&) {
            continue;
        }
        return {actorSettings(scene), description};
    }
}

}  // namespace fieldwalk::test
