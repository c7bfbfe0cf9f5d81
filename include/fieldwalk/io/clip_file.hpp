// Reads the clips that a scene names.
#pragma once

#include "fieldwalk/scene/animation.hpp"

namespace fieldwalk {

/// The clip of `motion.file`, or none. Throws InputError.
std::shared_ptr<const Clip> loadClipOf(const Scene& scene);
/// Fills `loaded` in each clip, and checks its settings against its file. Clips of one file share it, and a
/// file that is loaded already is not read again. Returns a message for each clip that cannot play, which is
/// left unloaded. Those that are in `settled` just as they are here are passed over.
std::vector<std::string> loadNamedClips(Scene& scene, std::span<const NamedClip> settled = {});

/// The first file that the scene names as a clip and that is not loaded; empty where all are.
std::string lostClipFile(const Animation& animation);

/// What the user should be told about the clips that are loaded, each thing once. `clip` is `motion.file`'s.
std::vector<std::string> clipNotes(const Scene& scene, const Clip* clip);

}  // namespace fieldwalk
