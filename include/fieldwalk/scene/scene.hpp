#pragma once

#include "fieldwalk/motion/chain.hpp"
#include "fieldwalk/scene/face_settings.hpp"
#include "fieldwalk/scene/picture_settings.hpp"
#include "fieldwalk/scene/stage_settings.hpp"

namespace fieldwalk {

/// Every setting. A default-made scene is the `four-head` preset.
struct Scene {
    Proportions figure;
    Blend blend;
    std::vector<PartDesign> parts;
    FaceSettings face;
    GaitSettings gait;
    MotionSettings motion;
    MoveSettings moves;
    ChainSettings chain;
    CameraSettings camera;
    ViewSettings view;
    LinkSettings link;
    ShadingSettings shading;
    LightSettings light;
    Palette color;
    LessonSettings lesson;
    StageSettings stage;
    CrowdSettings crowd;
    std::vector<CameraKey> cameraKeys;
    FilmSettings film;

    bool operator==(const Scene&) const = default;
};

ActorSettings actorSettings(const Scene& scene, std::shared_ptr<const Clip> clip = {});

/// The rules across keys. Throws InputError, naming them, where one is broken.
void validate(const Scene& scene);

}  // namespace fieldwalk
