#pragma once

#include <random>

#include <fmt/format.h>

#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::test {

/// Any value that the setting accepts by itself. Text stays empty, since it names files and joints.
inline Value randomValue(const Setting& setting, std::mt19937& random) {
    const double number = std::uniform_real_distribution(setting.min, setting.max)(random);
    switch (setting.kind) {
        case Kind::Real: return number;
        case Kind::Integer: return std::round(number);
        case Kind::Switch: return random() % 2 == 0;
        case Kind::Choice: return setting.choices[random() % setting.choices.size()];
        case Kind::Color: return fmt::format("#{:06x}", random() % 0x1000000);
        case Kind::Text: break;
    }
    return std::string();
}

/// Every setting at random; the rules across keys may be broken.
inline Scene randomSettings(std::mt19937& random) {
    Scene scene;
    for (const Setting& setting : allSettings()) set(scene, setting, randomValue(setting, random));
    return scene;
}

}  // namespace fieldwalk::test
