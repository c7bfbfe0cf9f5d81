#include "model/presets.hpp"

#include <algorithm>

#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk::viewer {

PresetChange changeToPreset(const Scene& scene, const std::string& name) {
    PresetChange change{presetScene(name)};
    Scene& whole = change.whole;
    if (whole.camera == CameraSettings()) whole.camera = scene.camera;
    whole.view = scene.view;
    whole.link = scene.link;
    whole.lesson = scene.lesson;
    whole.motion = scene.motion;

    change.sparing = whole;
    std::vector<Scene> presets;
    for (const std::string& other : presetNames()) presets.push_back(presetScene(other));
    const auto spare = [&](auto group, const char* label) {
        if (std::ranges::count(presets, scene.*group, group) > 0) return;
        change.sparing.*group = scene.*group;
        change.kept.emplace_back(label);
    };
    spare(&Scene::parts, "parts");
    spare(&Scene::color, "colours");
    spare(&Scene::chain, "chain");
    spare(&Scene::gait, "walk");
    spare(&Scene::shading, "look");
    spare(&Scene::light, "light");
    return change;
}

}  // namespace fieldwalk::viewer
