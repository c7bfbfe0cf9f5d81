#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

struct ViewerOptions {
    std::filesystem::path scenePath;     ///< the file that the scene came from, if any
    std::filesystem::path shaderFolder;  ///< shaders to use and reload as they change, if any
    std::optional<ivec2> size;           ///< of the window
    /// Makes the scene again, from its file and its other sources, when the file has changed.
    std::function<Scene()> rereadScene;
    bool bare = false;  ///< the picture alone, to orbit
};

/// Opens the window and returns when it is closed.
void runViewer(Animation animation, const ViewerOptions& options);

}  // namespace fieldwalk
