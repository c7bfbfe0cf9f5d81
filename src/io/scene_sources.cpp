#include "fieldwalk/io/scene_sources.hpp"

#include "fieldwalk/io/files.hpp"

namespace fieldwalk {

std::vector<std::filesystem::path> filesReadBy(const Scene& scene) {
    std::vector<std::filesystem::path> files;
    if (!scene.motion.file.empty()) files.emplace_back(scene.motion.file);
    return files;
}

bool isClipFile(const std::filesystem::path& path) {
    const std::string extension = lowerCaseExtension(path);
    return extension == ".bvh" || extension == ".glb";
}

MotionSettings withClipFile(MotionSettings motion, const std::filesystem::path& file) {
    const std::filesystem::path old = motion.file;
    std::error_code ignored;
    const bool moved = !std::filesystem::exists(old, ignored) && old.filename() == file.filename();
    if (!old.empty() && !moved && !isSameFile(old, file)) motion = {};
    motion.file = file.string();
    return motion;
}

}  // namespace fieldwalk
