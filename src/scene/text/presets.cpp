#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/assets/embedded.hpp"
#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"

namespace fieldwalk {
namespace {

constexpr std::string_view kPresetFolder = "assets/presets/", kCastFolder = "assets/cast/";

}  // namespace

std::vector<std::string> presetNames() { return embeddedNamesIn(kPresetFolder); }

std::vector<std::string> castNames() { return embeddedNamesIn(kCastFolder); }

Scene presetScene(std::string_view name) {
    for (const std::string_view folder : {kPresetFolder, kCastFolder}) {
        const std::string path = fmt::format("{}{}.toml", folder, lowerCase(name));
        if (const std::string_view text = embeddedText(path); !text.empty()) return sceneFromToml(text, path);
    }
    throw InputError(fmt::format("unknown preset '{}'; the presets are {}, and the cast is {}",
                                 abridged(name), fmt::join(presetNames(), ", "),
                                 fmt::join(castNames(), ", ")));
}

Scene withReel(Scene scene) {
    const std::string path = "assets/reel.toml";
    return sceneFromToml(embeddedText(path), path, std::move(scene));
}

}  // namespace fieldwalk
