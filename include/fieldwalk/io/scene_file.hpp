// Scene files. Failures throw InputError with the file and line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {

/// `base` with the text's keys applied, not yet validated. `path` is for messages and for the clip's folder.
Scene parseScene(std::string_view toml, const std::filesystem::path& path, Scene base = {});
Scene readScene(const std::filesystem::path& path, Scene base = {});

/// The file that a scene came from, as it was then.
struct SceneOrigin {
    std::filesystem::path path;
    std::string text;

    /// With no text where the file cannot be read.
    static SceneOrigin read(const std::filesystem::path& path);
};

/// Every value, so that later defaults cannot change the scene, and the origin's comments. A clip's path
/// stays absolute or relative, as it was given. Throws where the text would not read back.
std::string formatScene(const Scene& scene, const std::filesystem::path& path,
                        const SceneOrigin& origin = {});
/// Without an origin, the file that is there already is taken for it.
void saveScene(const Scene& scene, const std::filesystem::path& path,
               const std::optional<SceneOrigin>& origin = {});

}  // namespace fieldwalk
