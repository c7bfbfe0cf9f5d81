// Scenes and presets as TOML text. Failures throw InputError with the source and line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

inline constexpr int kSceneFormat = 2;

/// `base` with the text's keys applied; a list that the text gives replaces the base's, and the
/// built-in items that `wear` names are put on last. Its lists' items are
/// checked, but it is not yet validated. `source` names the text in messages.
Scene sceneFromToml(std::string_view toml, const std::string& source, Scene base = {});

/// Every setting, so that later defaults cannot change the scene, and then its lists.
std::string sceneToToml(const Scene& scene);
/// The lists alone. An item leaves out the keys that it has at their defaults, which the format fixes.
std::string listsToToml(const Scene& scene);

/// The presets that are bare figures, and those that are dressed characters.
std::vector<std::string> presetNames();
std::vector<std::string> castNames();
/// Of either sort.
Scene presetScene(std::string_view name);
/// The same character in the built-in showreel, with its steps, stages and camera.
Scene withReel(Scene scene);

}  // namespace fieldwalk
