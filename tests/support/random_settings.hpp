#pragma once

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/scene/settings.hpp"
#include "support/dice.hpp"

namespace fieldwalk::test {

/// Any value that the setting accepts by itself. Text stays empty, since it names files and joints.
/// Numbers are drawn from a range that is longer by the share `overshoot` at each end, and then clamped.
inline Value randomValue(const Setting& setting, Dice& dice, double overshoot = 0) {
    const auto number = [&] {
        const double share = dice.between(-overshoot, 1 + overshoot);
        return glm::clamp(setting.min + (setting.max - setting.min) * share, setting.min, setting.max);
    };
    switch (setting.kind) {
        case Kind::Real: return number();
        case Kind::Integer: return std::round(number());
        case Kind::Switch: return dice.flip();
        case Kind::Choice: return dice.oneOf(setting.choices);
        case Kind::Color: return fmt::format("#{:06x}", dice.below(0x1000000));
        case Kind::Vector: return Triple{number(), number(), number()};
        case Kind::Text: break;
    }
    return std::string();
}

/// Every setting at random, but for a crowd that is kept small. The rules across keys may be broken.
inline Scene randomSettings(Dice& dice) {
    Scene scene;
    for (const Setting& setting : allSettings()) set(scene, setting, randomValue(setting, dice));
    scene.crowd.count = 1 + scene.crowd.count % 4;
    return scene;
}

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
            set(scene, row, randomValue(row, dice, 0.25));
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
