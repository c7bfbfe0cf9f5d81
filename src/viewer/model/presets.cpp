#include "model/presets.hpp"

#include <algorithm>

#include "fieldwalk/io/scene_file.hpp"

namespace fieldwalk::viewer {

Scene wholePreset(const Scene& scene, const std::string& name) {
    Scene whole = presetScene(name);
    if (whole.camera == CameraSettings()) whole.camera = scene.camera;
    whole.cameraKeys = scene.cameraKeys;
    whole.stage = scene.stage;
    whole.crowd = scene.crowd;
    whole.film = scene.film;
    whole.view = scene.view;
    whole.link = scene.link;
    whole.lesson = scene.lesson;
    whole.motion = scene.motion;
    whole.moves = scene.moves;
    return whole;
}

PresetChange changeToPreset(const Scene& scene, const std::string& name) {
    PresetChange change{wholePreset(scene, name)};
    change.sparing = change.whole;
    std::vector<Scene> presets;
    for (const std::string& other : presetNames()) presets.push_back(presetScene(other));
    const auto spare = [&](auto group, const char* label) {
        if (std::ranges::count(presets, scene.*group, group) > 0) return;
        change.sparing.*group = scene.*group;
        change.kept.emplace_back(label);
    };
    spare(&Scene::parts, "parts");
    spare(&Scene::face, "face");
    spare(&Scene::color, "colours");
    spare(&Scene::chain, "chain");
    spare(&Scene::gait, "walk");
    spare(&Scene::shading, "look");
    spare(&Scene::light, "light");
    return change;
}

}  // namespace fieldwalk::viewer
