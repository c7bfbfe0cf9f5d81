#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {
namespace {

constexpr std::string_view kPresetFolder = "assets/presets/";

}  // namespace

std::vector<std::string> presetNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path.starts_with(kPresetFolder))
            names.emplace_back(file.path.substr(0, file.path.rfind('.')).substr(kPresetFolder.size()));
    return names;
}

Scene presetScene(std::string_view name) {
    const std::string path = fmt::format("{}{}.toml", kPresetFolder, lowerCase(name));
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path == path) return sceneFromToml(file.text, path);
    throw InputError(
        fmt::format("unknown preset '{}'; the presets are {}", name, fmt::join(presetNames(), ", ")));
}

}  // namespace fieldwalk
