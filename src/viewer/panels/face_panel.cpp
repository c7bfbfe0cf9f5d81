#include <algorithm>
#include <map>

#include "model/navigation.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

/// A setting whose choices are shown as pictures, and the settings that go with it.
struct Feature {
    std::string label;
    std::string_view key;
    std::vector<std::string_view> others;
};

const std::vector<Feature>& features() {
    static const std::vector<Feature> kFeatures{
        {"Eyes", "face.eyes", {"color.eyes", "face.eye_size", "face.eye_spacing", "face.eye_height"}},
        {"Brows", "face.brows", {"color.hair"}},
        {"Mouth", "face.mouth", {"face.mouth_height", "face.blush"}},
        {"Hair", "face.hairline", {"color.hair", "color.head"}},
        {"Mood", "face.expression", {"face.blush"}}};
    return kFeatures;
}

std::string_view colorLabel(std::string_view key) {
    return key == "color.eyes" ? "Eye colour" : key == "color.hair" ? "Hair colour" : "Skin";
}

/// `margin` is in radii of the skull.
CameraSettings onTheFace(const Animation& animation, double phase, float margin) {
    const Frame frame = animation.frameAt(phase);
    const auto head = std::ranges::find(frame.field.cones, "head", &Cone::name);
    const Scene& scene = animation.scene();
    if (head == frame.field.cones.end()) return scene.camera;
    return closeTo(scene.camera, frame.camera, scene.figure.height, glm::mix(head->a, head->b, 0.15f),
                   margin * head->ra);
}

Animation faceShot(Scene scene, const Setting& setting, const std::string& choice) {
    set(scene, setting, choice);
    scene.camera = onTheFace(Animation(scene), 0, setting.key == "face.hairline" ? 1.25f : 0.9f);
    return Animation(std::move(scene));
}

class FacePanel {
public:
    explicit FacePanel(std::shared_ptr<Thumbnails> thumbnails) : thumbnails_(std::move(thumbnails)) {}

    void operator()(Studio& studio) {
        PanelRows list(studio);
        if (!studio.scene().shading.face) {
            note("The painted face is off, as for a character whose face is sculpted.", kAccentColor);
            return list.show({"shading.face"});
        }
        std::vector<std::string> labels;
        for (const Feature& feature : features()) labels.push_back(feature.label);
        if (const auto picked = segmented("feature", labels, feature_, takeRow(px(30)))) feature_ = *picked;
        const Feature& feature = features()[feature_];
        choices(studio, findSetting(feature.key));
        for (const std::string_view key : feature.others)
            settingRow(studio, findSetting(key), key.starts_with("color.") ? colorLabel(key) : "");
        zoomButton(studio);
        for (const Feature& each : features()) {
            list.skip({each.key});
            for (const std::string_view key : each.others) list.skip({key});
        }
        list.folded("Blinking and looking", {"face."});
    }

private:
    void choices(Studio& studio, const Setting& setting) {
        Scene basis{.color = studio.scene().color};
        basis.face = studio.scene().face;
        basis.face.blink = 0;
        basis.gait.speed = 0;
        basis.chain.links = 0;
        basis.camera = {.yaw = -10, .pitch = 2};
        // The choice that is made changes none of its own pictures.
        set(basis, setting, setting.byDefault);
        auto& [drawn, version] = drawn_[setting.key];
        if (std::exchange(drawn, basis) != basis) version++;
        TileGrid grid(4, 1);
        for (const std::string& choice : setting.choices) {
            const Tile tile{.name = setting.key + "/" + choice,
                            .label = titled(choice),
                            .chosen = setting.get(studio.scene()) == Value(choice),
                            .subject = [basis, &setting, choice] { return faceShot(basis, setting, choice); },
                            .version = version};
            if (!thumbnails_->tile(tile, grid.next())) continue;
            Scene scene = studio.scene();
            set(scene, setting, choice);
            studio.edit(std::move(scene), setting.label);
        }
    }

    static void zoomButton(Studio& studio) {
        const CameraSettings camera = studio.scene().camera;
        const bool close = camera != framed(camera);
        if (!button(close ? "See the whole figure" : "See the face close up")) return;
        studio.attempt([&] {
            studio.document.look(
                close ? framed(camera)
                      : aimed(onTheFace(studio.shown(), studio.playback.shownPhase(), 2), -18, 4));
        });
    }

    std::shared_ptr<Thumbnails> thumbnails_;
    int feature_ = 0;
    std::map<std::string, std::pair<Scene, int>>
        drawn_;  ///< by key: what its pictures show, and their version
};

}  // namespace

Panel facePanel(const std::shared_ptr<Thumbnails>& thumbnails) {
    return {"Face", Icon::Face, "Eyes, brows, mouth and mood.", FacePanel(thumbnails)};
}

}  // namespace fieldwalk::viewer
