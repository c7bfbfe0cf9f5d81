#pragma once

#include <string>
#include <vector>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk::viewer {

struct PresetChange {
    Scene whole;                    ///< as `wholePreset`
    Scene sparing;                  ///< the same, but with what the user made their own
    std::vector<std::string> kept;  ///< what that is, such as "colours"
};

/// The preset's character, seen as the scene was.
Scene wholePreset(const Scene& scene, const std::string& name);

/// A preset always sets the body. Any other group of settings is the user's own where no preset has it so.
PresetChange changeToPreset(const Scene& scene, const std::string& name);

}  // namespace fieldwalk::viewer
