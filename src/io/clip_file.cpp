#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/gltf_reader.hpp"
#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk {
namespace {

Clip readClip(const MotionSettings& motion) {
    const std::string extension = lowerCaseExtension(motion.file);
    if (extension == ".gltf" || extension == ".fbx")
        throw InputError(motion.file + ": a clip is a .bvh or .glb file; export it as one of those");
    const std::string bytes = readFile(motion.file, kLargestClipFile);
    if (extension == ".glb") return parseGlb(bytes, motion.file, motion.animation);
    if (!motion.animation.empty())
        throw InputError("motion.animation: " + motion.file +
                         " is a BVH file, whose one animation has no name");
    return parseBvh(bytes, motion.file);
}

}  // namespace

std::shared_ptr<const Clip> loadClipOf(const Scene& scene) {
    if (scene.motion.file.empty()) return nullptr;
    auto clip = std::make_shared<const Clip>(readClip(scene.motion));
    // A clip without a biped fails here, before anything has been replaced.
    layoutOf(*clip, scene.motion);
    return clip;
}

}  // namespace fieldwalk
