#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "model/camera_editing.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

Animation postcardOf(const std::string& stage) {
    Scene scene;
    scene.stage.name = stage;
    scene.chain.links = 0;
    scene.camera = {.yaw = -20, .pitch = 4, .zoom = 0.62f, .panY = 0.2f, .fov = 45};
    return Animation(std::move(scene));
}

class StagePanel {
public:
    explicit StagePanel(std::shared_ptr<Thumbnails> thumbnails) : thumbnails_(std::move(thumbnails)) {}

    void operator()(Studio& studio) {
        PanelRows list(studio);
        pickStage(studio);
        list.skip({"stage.name", "camera.move", "camera.seconds"});
        list.rest("stage.");
        list.rest("crowd.");

        heading("Camera");
        pickMove(studio);
        if (studio.scene().camera.move == CameraMove::Turntable)
            settingRow(studio, findSetting("camera.seconds"));
        if (studio.scene().camera.move != CameraMove::Keys) list.folded("Lens and angle", {"camera."});
        editKeys(studio);

        heading("Stills and videos");
        list.show({"film.quality"});
        if (studio.scene().film.quality == Quality::High) list.rest("film.");
        if (button("Make a showreel") && studio.edit(withReel(studio.scene()), "Showreel"))
            studio.playback.restart();
        tip("Ten seconds through three stages.", "It replaces the scene's sequence and camera keyframes.");
    }

private:
    void pickStage(Studio& studio) {
        TileGrid grid(2, 0.72f);
        for (const std::string& name : stageNames()) {
            if (!thumbnails_->tile({.name = "stage/" + name,
                                    .label = titled(name),
                                    .chosen = name == studio.scene().stage.name,
                                    .cutOut = false,
                                    .subject = [name] { return postcardOf(name); }},
                                   grid.next()))
                continue;
            Scene scene = studio.scene();
            scene.stage.name = name;
            studio.edit(std::move(scene), "Stage");
        }
    }

    static void pickMove(Studio& studio) {
        const auto picked =
            segmented("camera move", {"Fixed", "Turntable", "Follow", "Keyframed"},
                      int(studio.scene().camera.move), takeRow(px(28)), findSetting("camera.move").help);
        if (!picked) return;
        Scene scene = studio.scene();
        scene.camera.move = CameraMove(*picked);
        if (scene.camera.move == CameraMove::Keys && scene.cameraKeys.empty()) return addCameraKey(studio);
        studio.edit(std::move(scene), "Camera move");
    }

    void editKeys(Studio& studio) {
        const std::size_t count = studio.scene().cameraKeys.size();
        if (count == 0) return;
        heading("Camera keyframes");
        if (button("Keep this view")) return addCameraKey(studio);
        note("Drag the picture to leave the keyframes and find a view, and then keep it.");
        for (std::size_t key = 0; key < count; key++) {
            Box row = takeRow(px(28));
            if (iconButton(fmt::format("Delete camera keyframe {}", key + 1), Icon::Delete,
                           row.cutRight(px(28))))
                return removeCameraKey(studio, key);
            const bool isOpen = open_ == key;
            if (button(fmt::format("Keyframe {} at {:g} s", key + 1, studio.scene().cameraKeys[key].time),
                       row, isOpen ? Emphasis::Normal : Emphasis::Quiet)) {
                open_ = isOpen ? std::nullopt : std::optional(key);
                showCameraKey(studio, key);
            }
            if (isOpen) editKey(studio, key);
        }
    }

    static void editKey(Studio& studio, std::size_t key) {
        constexpr double kUsualSeconds = 20, kUsualYaw = 360;
        const ListItem item(findList("camera_key"), key);
        for (const Setting& row : item.list().rows) {
            Setting setting = item.setting(studio.scene(), row);
            if (row.key == "time" || row.key == "yaw")
                setting =
                    withUsualRange(setting, studio.scene(), row.key == "time" ? kUsualSeconds : kUsualYaw);
            settingRow(studio, setting);
        }
    }

    std::shared_ptr<Thumbnails> thumbnails_;
    std::optional<std::size_t> open_;
};

}  // namespace

Panel stagePanel(const std::shared_ptr<Thumbnails>& thumbnails) {
    return {"Stage", Icon::Stage, "Where it walks, and how it is filmed.", StagePanel(thumbnails)};
}

}  // namespace fieldwalk::viewer
