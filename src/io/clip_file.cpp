#include "fieldwalk/io/clip_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/bvh_reader.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/gltf_reader.hpp"
#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk {
namespace {

/// Opens each model once, however many of its animations are asked for.
class ClipReader {
public:
    std::shared_ptr<const Clip> read(const MotionSettings& motion) {
        const std::string &file = motion.file, extension = lowerCaseExtension(file);
        if (extension == ".gltf" || extension == ".fbx")
            throw InputError(file + ": a clip is a .bvh or .glb file; export it as one of those");
        if (extension == ".glb") {
            if (!models_.contains(file)) models_.try_emplace(file, readFile(file, kLargestClipFile), file);
            return std::make_shared<const Clip>(models_.at(file).clip(motion.animation));
        }
        if (!motion.animation.empty())
            throw InputError("motion.animation: " + file + " is a BVH file, whose one animation has no name");
        return std::make_shared<const Clip>(parseBvh(readFile(file, kLargestClipFile), file));
    }

private:
    std::map<std::string, GlbAnimations> models_;
};

/// The analysis knows its settings as those of `motion`.
std::string aboutNamedClip(const NamedClip& clip, std::string_view message) {
    constexpr std::string_view kGroup = "motion";
    const bool namesKey = message.starts_with("motion.") && !message.starts_with(clip.motion.file);
    return namesKey ? fmt::format("clip.{}{}", clip.name, message.substr(kGroup.size()))
                    : fmt::format("clip.{}.file: {}", clip.name, message);
}

}  // namespace

std::shared_ptr<const Clip> loadClipOf(const Scene& scene) {
    if (scene.motion.file.empty()) return nullptr;
    auto clip = ClipReader().read(scene.motion);
    // A clip without a biped fails here, before anything has been replaced.
    layoutOf(*clip, scene.motion);
    return clip;
}

std::vector<std::string> loadNamedClips(Scene& scene, std::span<const NamedClip> settled) {
    ClipReader reader;
    std::vector<std::string> problems;
    std::vector<NamedClip>& clips = scene.moves.clips;
    for (NamedClip& clip : clips) {
        const auto isUnchanged = [&](const NamedClip& old) {
            return old.motion == clip.motion && old.loaded == clip.loaded;
        };
        if (std::ranges::any_of(settled, isUnchanged)) continue;
        const auto holder = std::ranges::find_if(clips, [&](const NamedClip& other) {
            return other.loaded && other.loaded->source == clip.motion.file &&
                   (other.loaded->askedFor == clip.motion.animation ||
                    (!clip.motion.animation.empty() && other.loaded->animation == clip.motion.animation));
        });
        try {
            clip.loaded = holder == clips.end() ? reader.read(clip.motion) : holder->loaded;
            layoutOf(*clip.loaded, clip.motion);
        } catch (const InputError& error) {
            clip.loaded = nullptr;
            problems.push_back(aboutNamedClip(clip, error.what()));
        }
    }
    return problems;
}

std::string lostClipFile(const Animation& animation) {
    const Scene& scene = animation.scene();
    if (!scene.motion.file.empty() && !animation.clip()) return scene.motion.file;
    for (const NamedClip& clip : scene.moves.clips)
        if (!clip.loaded) return clip.motion.file;
    return {};
}

std::vector<std::string> clipNotes(const Scene& scene, const Clip* clip) {
    std::vector<std::string> notes;
    const auto addNotesOn = [&notes](const Clip* loaded, const MotionSettings& settings) {
        if (!loaded) return;
        for (const std::string& note : layoutOf(*loaded, settings).notes)
            if (std::ranges::count(notes, note) == 0) notes.push_back(note);
    };
    addNotesOn(clip, scene.motion);
    for (const NamedClip& named : scene.moves.clips) addNotesOn(named.loaded.get(), named.motion);
    return notes;
}

}  // namespace fieldwalk
