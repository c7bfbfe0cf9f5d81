// Names and messages as the window shows them.
#pragma once

#include <string>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk::viewer {

/// "upper_arm" as "Upper arm", and "great-helm" as "Great helm".
std::string titled(std::string_view name);

template <typename Names>
std::vector<std::string> titlesOf(const Names& names) {
    std::vector<std::string> titles;
    titles.reserve(std::size(names));
    for (const auto& name : names) titles.push_back(titled(name));
    return titles;
}

/// The message with each setting's key, such as "gait.speed", as the label that its control has.
std::string withLabels(std::string message, const Scene& scene);

}  // namespace fieldwalk::viewer
