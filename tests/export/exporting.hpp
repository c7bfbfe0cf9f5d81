// What the export tests share.
#pragma once

#include "fieldwalk/base/image.hpp"
#include "fieldwalk/export/export.hpp"
#include "fieldwalk/io/child_process.hpp"
#include "fieldwalk/io/clip_file.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"
#include "support/read_png.hpp"
#include "support/scratch_folder.hpp"

namespace fieldwalk::test {

inline std::string contentsOf(const std::filesystem::path& path) {
    return readFile(path, std::size_t(1) << 28);
}

inline int countFiles(const ScratchFolder& folder) {
    return int(std::distance(std::filesystem::directory_iterator(folder.path()), {}));
}

/// Exports the kind that the path names.
inline ExportResult exportTo(const std::filesystem::path& path, const Animation& animation,
                             ExportRequest request = {}, const ExportProgress& progress = {}) {
    request.path = path;
    request.kind = exportKindOf(path);
    return runExport(animation, request, progress);
}

inline const Animation& defaultWalk() {
    static const Animation kWalk{Scene()};
    return kWalk;
}

/// One stride, captured, that travels over the floor.
inline const Animation& travellingClip() {
    static const Animation kClip = [] {
        const ScratchFolder folder;
        Scene scene;
        scene.motion.file = folder / "clip.bvh";
        exportTo(scene.motion.file, defaultWalk(), {.frames = 40, .rootMotion = true});
        return Animation(scene, loadClipOf(scene));
    }();
    return kClip;
}

/// What a program prints; it must succeed.
inline std::string outputOf(const std::vector<std::string>& command) {
    ChildProcess child(command);
    const int status = child.wait();
    INFO(child.errors());
    REQUIRE(status == 0);
    return child.output();
}

}  // namespace fieldwalk::test
