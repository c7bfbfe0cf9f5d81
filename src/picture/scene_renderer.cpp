#include "fieldwalk/picture/scene_renderer.hpp"

#include <algorithm>

#include "fieldwalk/picture/studio_look.hpp"
#include "fieldwalk/scene/face.hpp"
#include "overlays.hpp"

namespace fieldwalk {
namespace {

constexpr float kFlatFaceTurn = 0.85f;     ///< radians toward the eye, so that a figure in profile has a face
constexpr float kFloorAroundCrowd = 2.5f;  ///< of its radius
constexpr float kLinkViewHeight = 3.6f;    ///< metres: stands for the figure's where there is only a link

std::optional<PlacedFace> placedFace(const Scene& scene, const Body& body, const Frame& frame) {
    if (!scene.shading.face) return std::nullopt;
    Transform skull = skullOf(body, frame.joints);
    // What is worn on the head does not turn, so then the face must not either.
    const bool isWorn = std::ranges::any_of(
        frame.field.parts, [&](const Part& part) { return frame.field.cones[part.cone].joint == kHead; });
    if (scene.view.mode == ViewMode::Flat && !isWorn)
        skull.axes = glm::mat3_cast(glm::angleAxis(-kFlatFaceTurn * skull.axes[2].z, kUp)) * skull.axes;
    return PlacedFace{faceOf(scene.face, body, frame.face), skull};
}

float aspectOf(const PictureOptions& options) { return float(options.size.x) / float(options.size.y); }

void fillShot(const Animation& animation, const LessonSettings& lesson, const Frame& frame, float aspect,
              Shot& shot) {
    const Scene& scene = animation.scene();
    const Actor& actor = animation.actor();
    const bool isLinkView = scene.view.mode == ViewMode::Link;
    shot.field = frame.field;
    animation.extrasOf(frame, shot.extras);
    shot.camera = frame.cameraFor(aspect);
    shot.shift = vec2(0);
    shot.height = shownHeight(animation);
    shot.middle = isLinkView ? vec3(0) : frame.joints.position[kPelvis];
    shot.face = placedFace(scene, actor.body(), frame);
    const SceneryDesign* scenery = frame.stage.scenery ? &*frame.stage.scenery : nullptr;
    if (scenery)
        showStage(*scenery, frame.stage, shot.stage ? *shot.stage : shot.stage.emplace());
    else
        shot.stage.reset();
    shot.style = {scene.shading.look,  scene.shading.normals, lesson.facets,
                  scene.shading.bevel, scene.color,           studioOf(scene, scenery)};
    if (lesson.noRim) shot.style.studio.rim = 0;
    shot.ground = {groundColorsOf(scene, scenery), floorPatternOf(actor),
                   actor.focus(frame.phase) * vec3(1, 0, 1) + animation.gathering().offset,
                   lesson.moonwalk ? 0 : frame.travel,
                   kFloorRadius * shot.height + kFloorAroundCrowd * animation.gathering().radius};
    shot.mode = scene.view.mode;
    shot.inspection =
        isLinkView && scene.view.inspect == Inspection::Off ? Inspection::Normals : scene.view.inspect;
    shot.marcher = scene.view.marcher;
    shot.leftEdge = lesson.breaksARule() ? lesson.wipe : 0;
    addOverlays(animation, frame, shot);
}

/// Gives the second shot the picture from its left edge on. `apart` moves each to the middle of its share.
void dividePicture(std::array<Shot, 2>& shots, bool apart, const PictureOptions& options) {
    auto& [left, right] = shots;
    const float aspect = aspectOf(options);
    if (apart) {
        left.shift.x = (1 - right.leftEdge) * aspect * left.camera.tanHalfFov();
        right.shift.x = -right.leftEdge * aspect * right.camera.tanHalfFov();
    }
    if (!options.transparent) addWipeLine(aspect, right);
}

}  // namespace

float shownHeight(const Animation& animation) {
    return animation.scene().view.mode == ViewMode::Link ? kLinkViewHeight : animation.actor().body().height;
}

std::span<Shot> ShotMaker::shotsOf(const Animation& animation, double phase, const PictureOptions& options) {
    auto& [unbroken, shown] = shots_;
    animation.frameAt(phase, frame_);
    fillShot(animation, animation.scene().lesson, frame_, aspectOf(options), shown);
    if (shown.leftEdge == 0) return {&shown, 1};
    animation.unbrokenFrameAt(phase, frame_);
    fillShot(animation, {}, frame_, aspectOf(options), unbroken);
    dividePicture(shots_, animation.scene().lesson.standsApart(), options);
    return shots_;
}

std::span<Shot> ShotMaker::sideBySide(const Animation& left, const Animation& right, double phase,
                                      const PictureOptions& options) {
    for (const int side : {0, 1}) {
        const Animation& animation = side == 0 ? left : right;
        animation.frameAt(phase, frame_);
        fillShot(animation, animation.scene().lesson, frame_, aspectOf(options), shots_[side]);
        shots_[side].leftEdge = 0.5f * float(side);
    }
    dividePicture(shots_, true, options);
    return shots_;
}

}  // namespace fieldwalk
