#include "model/moves/driver.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "model/navigation.hpp"
#include "model/studio.hpp"

namespace fieldwalk::viewer {

void Driver::start(Studio& studio) {
    if (studio.scene().view.mode != ViewMode::Scene) studio.setViewMode(ViewMode::Scene);
    studio.selection = {};
    if (studio.playback.still()) studio.playback.toggleStill();
    studio.attempt([&] {
        auto figure = std::make_unique<LiveFigure>(studio.animation());
        shown_ = figure->shownIn(studio.animation());
        figure_ = std::move(figure);
    });
}

void Driver::stop(Studio& studio) {
    const bool recorded = recording_;
    keepRecording(studio);
    figure_.reset();
    shown_.reset();
    if (recorded) studio.panel = "Moves";
}

void Driver::keepRecording(Studio& studio) {
    if (!std::exchange(recording_, false)) return;
    Scene scene = studio.scene();
    const bool replaces = !scene.moves.steps.empty();
    scene.moves.steps = drive().recordedSteps();
    scene.moves.playing.clear();
    if (scene.moves.steps.empty() || !studio.edit(std::move(scene), "Recording")) return;
    studio.playback.restart();
    studio.notices.tell(fmt::format("{:.1f} s recorded as the sequence, ready to edit or export{}",
                                    drive().recordedSeconds(),
                                    replaces ? ". Undo brings back the one before" : ""));
}

void Driver::toggleRecording(Studio& studio) {
    if (recording_) return stop(studio);
    figure_->drive().record();
    recording_ = true;
}

void Driver::perform(Studio& studio, const std::string& move) {
    studio.attempt([&] { figure_->drive().perform(move); });
}

void Driver::advance(Studio& studio, const Steering& steering, double seconds) {
    constexpr float kLookRate = 0.7f;  // picture heights of drag a second
    if (!figure_->isOf(studio.animation())) {
        keepRecording(studio);
        figure_.reset();
        start(studio);
        if (!isOn()) return;
    }
    if (steering.look != vec2(0))
        studio.document.look(orbited(studio.scene().camera, steering.look * float(kLookRate * seconds)));
    // Under a following camera, ahead is the figure's own; steering by that camera would go round in circles.
    const vec3 away = studio.scene().camera.move == CameraMove::Follow
                          ? orbitDirection(glm::degrees(figure_->followedHeading()), 0)
                          : -orbitDirection(shown().cameraSettingsAt(0).yaw, 0);
    figure_->drive().steer(steering.stick.y * away + steering.stick.x * glm::cross(away, kUp), steering.runs);
    figure_->advance(seconds * studio.playback.rate);
    shown_ = figure_->shownIn(studio.animation());
}

std::vector<std::string> gestureNames(const Studio& studio) {
    std::vector<std::string> names = studio.animation().moveNames();
    std::erase_if(names, [](const std::string& name) {
        return std::ranges::any_of(std::array{"walk", "run", "idle", "jump", "leap", "get_up", "sequence"},
                                   [&](const char* other) { return sameName(name, other); });
    });
    return names;
}

}  // namespace fieldwalk::viewer
