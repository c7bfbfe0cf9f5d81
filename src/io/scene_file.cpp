#include "fieldwalk/io/scene_file.hpp"

#include "fieldwalk/io/files.hpp"

namespace fieldwalk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestSceneFile = 1 << 20;

fs::path folderOf(const fs::path& file) { return fs::weakly_canonical(fs::absolute(file)).parent_path(); }

}  // namespace

Scene parseScene(std::string_view toml, const fs::path& path, Scene base) {
    const std::string earlierClip = base.motion.file;
    base = sceneFromToml(toml, path.string(), std::move(base));
    if (!base.motion.file.empty() && base.motion.file != earlierClip)
        base.motion.file = (folderOf(path) / base.motion.file).lexically_normal().string();
    return base;
}

Scene readScene(const fs::path& path, Scene base) {
    return parseScene(readFile(path, kLargestSceneFile), path, std::move(base));
}

std::string formatScene(const Scene& scene, const fs::path& path) {
    Scene stored = scene;
    if (!scene.motion.file.empty())
        stored.motion.file = fs::proximate(fs::absolute(scene.motion.file), folderOf(path)).generic_string();
    return sceneToToml(stored);
}

void saveScene(const Scene& scene, const fs::path& path) { writeFile(path, formatScene(scene, path)); }

}  // namespace fieldwalk
