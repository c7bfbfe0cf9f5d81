#include "fieldwalk/viewer/viewer.hpp"

#include "fieldwalk/base/error.hpp"
#include "shell/app.hpp"

namespace fieldwalk {

void runViewer(Animation animation, const ViewerOptions& options) {
    std::error_code ignored;
    if (!options.shaderFolder.empty() && !std::filesystem::is_directory(options.shaderFolder, ignored))
        throw InputError("--shaders: " + options.shaderFolder.string() + " is not a folder");
    viewer::App app(std::move(animation), options);
    while (!app.studio().quitting) app.turn();
}

}  // namespace fieldwalk
