#pragma once

#include <filesystem>

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

struct ViewerOptions {
    std::filesystem::path scenePath;     ///< the file that the scene came from, if any
    std::filesystem::path shaderFolder;  ///< shaders to use and reload as they change, if any
};

/// Opens the window and returns when it is closed.
void runViewer(Animation animation, const ViewerOptions& options);

}  // namespace fieldwalk
