#include "model/camera_editing.hpp"

#include <algorithm>

#include "fieldwalk/scene/camera_move.hpp"

namespace fieldwalk::viewer {
namespace {

constexpr float kLoopKeyGap = 2, kSameKeyTime = 0.02f;  ///< seconds

}  // namespace

CameraSettings cameraInHand(const Studio& studio) {
    const CameraSettings& camera = studio.scene().camera;
    return camera.move == CameraMove::Keys ? studio.shown().cameraSettingsAt(studio.playback.shownPhase())
                                           : camera;
}

void addCameraKey(Studio& studio) {
    const Animation& animation = studio.animation();
    const double phase = studio.playback.shownPhase();
    Scene scene = studio.scene();
    std::vector<CameraKey>& keys = scene.cameraKeys;
    float time = float(std::round(100 * phase * animation.seconds()) / 100);
    if (animation.actor().loops()) time = keys.empty() ? 0 : keys.back().time + kLoopKeyGap;
    auto after = std::ranges::upper_bound(keys, time + kSameKeyTime, {}, &CameraKey::time);
    const float nearYaw = keys.empty() ? 0 : (after == keys.begin() ? after : after - 1)->yaw;
    CameraKey key = keyOf(animation.cameraSettingsAt(phase), time,
                          followedHeading(animation.actor().move(), phase), nearYaw);
    // A key that is here already takes the new view. At a cut, that is the one that begins the next shot.
    if (after != keys.begin() && (after - 1)->time > time - kSameKeyTime) {
        key.time = (after - 1)->time;
        key.stage = (after - 1)->stage;
        after = keys.erase(after - 1);
    }
    const auto index = std::size_t(after - keys.begin());
    keys.insert(after, std::move(key));
    scene.camera.move = CameraMove::Keys;
    if (studio.edit(std::move(scene), "Camera keyframe")) showCameraKey(studio, index);
}

void removeCameraKey(Studio& studio, std::size_t key) {
    Scene scene = studio.scene();
    scene.cameraKeys.erase(scene.cameraKeys.begin() + std::ptrdiff_t(key));
    if (scene.cameraKeys.empty() && scene.camera.move == CameraMove::Keys)
        scene.camera.move = CameraMove::Fixed;
    studio.edit(std::move(scene), "Delete camera keyframe");
}

void showCameraKey(Studio& studio, std::size_t key) {
    CameraSettings camera = studio.scene().camera;
    camera.move = CameraMove::Keys;
    studio.document.look(camera);
    const Animation& animation = studio.animation();
    const std::vector<CameraKey>& keys = studio.scene().cameraKeys;
    // At the very end of a loop's keys, the camera is back at their start.
    const bool wraps = animation.actor().loops() && keys[key].time == keys.back().time;
    const double time = std::max(keys[key].time - (wraps ? 1e-3 : 0), 0.0) / animation.circuit().cameraPace;
    studio.playback.scrubOver(time / animation.seconds(), animation);
}

}  // namespace fieldwalk::viewer
