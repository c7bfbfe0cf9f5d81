#include "fieldwalk/picture/shader_folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/files.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kLargestShader = 1 << 20;

}  // namespace

std::vector<std::filesystem::path> shaderFilesIn(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const fs::path &path = entry->path(), name = path.filename();
        if (entry.depth() > 0 || name.string().starts_with('.')) entry.disable_recursion_pending();
        const std::string extension = lowerCaseExtension(path);
        if (!entry->is_regular_file() ||
            (extension != ".glsl" && extension != ".vert" && extension != ".frag"))
            continue;
        if (const auto twin = std::ranges::find(files, name, &fs::path::filename); twin != files.end())
            throw InputError(fmt::format("{} and {} have one name, and only one can be used", twin->string(),
                                         path.string()));
        files.push_back(path);
    }
    if (error)
        throw InputError(
            fmt::format("cannot read the shader folder {}: {}", folder.string(), error.message()));
    return files;
}

ShaderLibrary readShaderFolder(const std::filesystem::path& folder) {
    ShaderLibrary library;
    for (const std::filesystem::path& path : shaderFilesIn(folder)) {
        const std::string text = readFile(path, kLargestShader);
        library.replace(path.filename().string(), std::string(withoutByteOrderMark(text)));
    }
    return library;
}

}  // namespace fieldwalk
