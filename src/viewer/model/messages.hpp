#pragma once

#include <string>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk::viewer {

/// The message with each setting's key, such as "gait.speed", as the label that its control has.
std::string withLabels(std::string message, const Scene& scene);

}  // namespace fieldwalk::viewer
