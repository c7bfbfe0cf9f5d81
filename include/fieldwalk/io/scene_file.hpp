// Scene files. Failures throw InputError with the file and line.
#pragma once

#include <filesystem>
#include <string>

#include "fieldwalk/scene/animation.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {

/// `base` with the text's keys applied, not yet validated. `path` is for messages and for the clip's folder.
Scene parseScene(std::string_view toml, const std::filesystem::path& path, Scene base = {});
Scene readScene(const std::filesystem::path& path, Scene base = {});

/// Every value, so that later defaults cannot change the scene. The clip's path is made relative to `path`.
std::string formatScene(const Scene& scene, const std::filesystem::path& path);
void saveScene(const Scene& scene, const std::filesystem::path& path);

/// The clip that the scene names, or none.
std::shared_ptr<const Clip> loadClipOf(const Scene& scene);

}  // namespace fieldwalk
