#include "fieldwalk/base/error.hpp"
#include "fieldwalk/motion/sequence.hpp"
#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

constexpr std::size_t kMostCameraKeys = 1000;
constexpr double kSteepest = 89, kLeastZoom = 0.1, kMostZoom = 8, kNarrowest = 5, kWidest = 90;
constexpr double kFarthestPan = 4, kLowestPan = -0.45, kHighestPan = 2;

/// The rows that the camera and each of its keys share.
template <typename Find>
void addFraming(SettingRows& rows, const std::string& prefix, double mostYaw, Find find) {
#define FRAMING(member) \
    placeOf([=](auto& scene, ItemIndex item) -> auto& { return find(scene, item).member; })
    rows.add({prefix + "yaw", "Yaw", "Orbit around the figure: 0 faces it, 90 looks at its left side."},
             FRAMING(yaw), {-mostYaw, mostYaw, "degrees"});
    rows.add({prefix + "pitch", "Pitch", "Orbit above the horizon; the eye stays above the floor."},
             FRAMING(pitch), {-kSteepest, kSteepest, "degrees"});
    rows.add({prefix + "zoom", "Zoom", "1 frames the figure; 2 halves the distance."}, FRAMING(zoom),
             {kLeastZoom, kMostZoom, "x"});
    rows.add({prefix + "pan_x", "Pan left", "Moves the point looked at toward the figure's left."},
             FRAMING(panX), {-kFarthestPan, kFarthestPan, "x height"});
    rows.add({prefix + "pan_y", "Pan up", "Moves the point looked at upward."}, FRAMING(panY),
             {kLowestPan, kHighestPan, "x height"});
    rows.add({prefix + "pan_z", "Pan ahead", "Moves the point looked at the way the figure walks."},
             FRAMING(panZ), {-kFarthestPan, kFarthestPan, "x height"});
    rows.add({prefix + "fov", "Lens", "The picture's height as an angle; a wider lens stands nearer."},
             FRAMING(fov), {kNarrowest, kWidest, "degrees"});
#undef FRAMING
}

}  // namespace

void addCameraSettings(SettingRows& rows) {
    addFraming(
        rows, "camera.", 360, [](auto& scene, ItemIndex /*item*/) -> auto& { return scene.camera; });
    rows.add(
        {"camera.projection", "Projection", "Orthographic is a lens so long that distance changes no size."},
        AT(camera.projection), {"perspective", "orthographic"});
    rows.add(
        {"camera.move", "Move", "Keeps its angle, circles, turns with the figure, or plays its keyframes."},
        AT(camera.move), {"fixed", "turntable", "follow", "keys"});
    rows.add({"camera.seconds", "One turn", "How long the turntable takes; a loop rounds it to whole plays."},
             AT(camera.seconds), {1, 120, "s"});

    rows.add(
        {"film.quality", "Quality", "High gives stills and videos more samples, and both kinds of blur."},
        AT(film.quality), {"normal", "high"});
    rows.add({"film.samples", "Samples", "Pictures that are averaged for each one of high quality."},
             AT(film.samples), {4, 256, "pictures"});
    rows.add({"film.defocus", "Depth of field", "How far the horizon is out of focus, at high quality."},
             AT(film.defocus), {0, 4, "x"});
    rows.add({"film.shutter", "Motion blur", "How long the shutter is open, at high quality."},
             AT(film.shutter), {0, 1, "x frame"});
}

SettingList cameraKeyList() {
    SettingRows rows;
    rows.add({"time", "Time", "From the start. Two keyframes at one time make a cut."},
             AT(cameraKeys[item[0]].time), {0, kLongestSequence, "s"})
        .required = true;
    addFraming(
        rows, "", 3600, [](auto& scene, ItemIndex item) -> auto& { return scene.cameraKeys[item[0]]; });
    Setting& stage = rows.add({"stage", "Stage", "Cuts to another stage, from this time on."},
                              AT(cameraKeys[item[0]].stage));
    stage.kind = Kind::Choice;
    stage.choices = stageNames();
    stage.choices.emplace(stage.choices.begin(), kSameStage);
    SettingList list = rows.takeList("camera_key", AT(cameraKeys), kMostCameraKeys);
    list.check = [](const Scene& scene, ItemIndex item) {
        if (item[0] > 0 && scene.cameraKeys[item[0]].time < scene.cameraKeys[item[0] - 1].time)
            throw KeyError("time", "must not be before that of the keyframe before it");
    };
    return list;
}

}  // namespace fieldwalk
