#include "fieldwalk/io/scene_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_sources.hpp"
#include "fieldwalk/scene/toml_comments.hpp"

namespace fieldwalk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestSceneFile = 1 << 20;

/// Every setting that holds a file's path.
std::vector<std::string*> clipPathsOf(Scene& scene) {
    std::vector<std::string*> paths{&scene.motion.file};
    for (NamedClip& clip : scene.moves.clips) paths.push_back(&clip.motion.file);
    return paths;
}

/// Where a scene's relative paths start: beside the file itself, if `file` is a link to it.
fs::path folderOf(const fs::path& file) {
    std::error_code ignored;
    return (fs::is_symlink(file, ignored) ? fs::weakly_canonical(file, ignored) : file).parent_path();
}

bool leadToOnePlace(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(a), ignored) == fs::weakly_canonical(fs::absolute(b), ignored);
}

/// Without its dots, unless ".." follows a linked folder, out of which it leads elsewhere.
fs::path tidied(const fs::path& path) {
    return leadToOnePlace(path, path.lexically_normal()) ? path.lexically_normal() : path;
}

/// Through linked folders by their own names, wherever that reaches the file.
fs::path wayFrom(const fs::path& folder, const fs::path& file) {
    const fs::path start = fs::current_path() / folder, end = tidied(fs::absolute(file));
    fs::path way = end.lexically_relative(tidied(start));
    if (!way.empty() && leadToOnePlace(start / way, end)) return way;
    // No relative path leads to another of Windows's drives.
    return end.lexically_proximate(fs::weakly_canonical(start));
}

/// How the scene at `path` should name a file. `given` is how its origin named files.
std::string nameInScene(const fs::path& file, const fs::path& path, const fs::path& originPath,
                        const std::vector<std::string*>& given) {
    for (const std::string* name : given)
        if (!name->empty() && tidied(folderOf(originPath) / *name) == file)
            return leadToOnePlace(folderOf(path) / *name, file)
                       ? *name
                       : wayFrom(folderOf(path), file).generic_string();
    return (file.is_absolute() ? file : wayFrom(folderOf(path), file)).generic_string();
}

/// None where the text is not a scene, which then has nothing to pass on.
std::optional<Scene> sceneOf(const SceneOrigin& origin) {
    try {
        return sceneFromToml(origin.text, origin.path.string());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void checkReadsBack(const std::string& text, const fs::path& path) {
    try {
        if (text.size() > kLargestSceneFile)
            throw InputError(fmt::format("it is larger than the limit of {} MiB", kLargestSceneFile >> 20));
        sceneFromToml(text, path.filename().string());
    } catch (const InputError& error) {
        throw InputError(fmt::format("cannot save {}, since it could not be opened again: {}", path.string(),
                                     error.what()));
    }
}

/// TOML is Unicode, and a file's name need not be.
void checkNameSurvives(const std::string& name, const fs::path& path) {
    Scene naming;
    naming.motion.file = name;
    if (const auto back = sceneOf({path, sceneToToml(naming)}); !back || back->motion.file != name)
        throw InputError(
            fmt::format("cannot save {}: the clip's path {} is not UTF-8; rename it and open it again",
                        path.string(), name));
}

}  // namespace

SceneOrigin SceneOrigin::read(const fs::path& path) {
    try {
        return {path, readFile(path, kLargestSceneFile)};
    } catch (const InputError&) {
        return {path};
    }
}

Scene parseScene(std::string_view toml, const fs::path& path, Scene base) {
    Scene scene = sceneFromToml(toml, path.string(), base);
    const std::vector<std::string*> earlier = clipPathsOf(base);
    for (std::string* file : clipPathsOf(scene))
        if (!file->empty() && std::ranges::none_of(earlier, [&](const auto* old) { return *old == *file; }))
            *file = tidied(folderOf(path) / *file).string();
    return scene;
}

Scene readScene(const fs::path& path, Scene base) {
    return parseScene(readFile(path, kLargestSceneFile), path, std::move(base));
}

std::string formatScene(const Scene& scene, const fs::path& path, const SceneOrigin& origin) {
    Scene stored = scene;
    if (!filesReadBy(scene).empty()) {
        Scene original = sceneOf(origin).value_or(Scene());
        for (std::string* file : clipPathsOf(stored))
            if (!file->empty())
                checkNameSurvives(*file = nameInScene(*file, path, origin.path, clipPathsOf(original)), path);
    }

    std::string text = sceneToToml(stored);
    if (std::string commented = withCommentsOf(origin.text, text); commented != text && sceneOf(origin))
        text = std::move(commented);
    checkReadsBack(text, path);
    return text;
}

void saveScene(const Scene& scene, const fs::path& path, const std::optional<SceneOrigin>& origin) {
    writeFile(path, formatScene(scene, path, origin ? *origin : SceneOrigin::read(path)));
}

}  // namespace fieldwalk
