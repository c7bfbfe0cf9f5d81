#include "fieldwalk/io/scene_sources.hpp"

#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk {

std::vector<std::filesystem::path> filesReadBy(const Scene& scene) {
    std::vector<std::filesystem::path> files;
    if (!scene.motion.file.empty()) files.emplace_back(scene.motion.file);
    for (const NamedClip& clip : scene.moves.clips) files.emplace_back(clip.motion.file);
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

void chooseToPlayClip(MoveSettings& moves) {
    const bool isAStep =
        std::ranges::any_of(moves.steps, [](const Step& step) { return sameName(step.move, "clip"); });
    moves.playing = moves.steps.empty() || isAStep ? "" : "clip";
}

}  // namespace fieldwalk
