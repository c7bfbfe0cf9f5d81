#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk {

std::shared_ptr<const Clip> loadClipOf(const Scene& scene) {
    const std::string& path = scene.motion.file;
    if (path.empty()) return nullptr;
    auto clip = std::make_shared<const Clip>(parseBvh(readFile(path, kLargestClipFile), path));
    // A clip without a biped fails here, before anything has been replaced.
    layoutOf(*clip, scene.motion);
    return clip;
}

}  // namespace fieldwalk
