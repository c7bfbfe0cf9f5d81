#pragma once

#include "fieldwalk/io/files.hpp"
#include "model/studio.hpp"
#include "scenes.hpp"
#include "support/scratch_folder.hpp"

namespace fieldwalk::test {

/// A studio whose scene has been saved.
struct Saved {
    ScratchFolder folder;
    std::filesystem::path file = folder / "mine.toml";
    viewer::Studio studio{Animation(bareScene())};

    Saved() { studio.document.save(file); }

    void watch() {
        for (int look = 0; look < 2; look++) studio.watchFile();
    }
    void rewrite(std::string_view text) {
        writeFile(file, text);
        watch();
    }
    const viewer::Notice& notice(viewer::Topic topic = viewer::Topic::SceneFile) const {
        return studio.notices.all().at(topic);
    }
};

}  // namespace fieldwalk::test
