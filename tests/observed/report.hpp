// The viewer's state and the places of its controls as JSON, for tests to find what to click and to wait.
#pragma once

#include <map>

#include <nlohmann/json.hpp>

#include "fieldwalk/scene/scene_text.hpp"
#include "shell/app.hpp"
#include "ui/observer.hpp"

namespace fieldwalk::viewer {

/// Observes the viewer from the moment that it is made.
class Report : public Observer {
public:
    Report() { observer = this; }

    void layoutBegins() override { controls_.clear(); }
    void sawKey(const KeyPress& press) override {
        keysPressed_++;
        lastKey_ = press.key;
    }
    void sawControl(const std::string& name, Box box) override { controls_[name] = box; }
    void frameEnded(const FrameFacts& facts) override {
        facts_.emplace(facts);
        framesShown_ += facts.shown;
    }

    std::string text() const {
        if (!facts_) return "{}";
        const Studio& studio = facts_->studio;
        const Selection selection = studio.selected();
        nlohmann::json state{{"title", facts_->title},
                             {"size", {facts_->layout.timeline.high.x, facts_->layout.timeline.high.y}},
                             {"frames", framesShown_},
                             {"keys_pressed", keysPressed_},
                             {"last_key", lastKey_},
                             {"phase", studio.playback.phase()},
                             {"playing", studio.playback.playing()},
                             {"driving", studio.driver.isOn() ? studio.driver.drive().playing() : ""},
                             {"panel", studio.panel},
                             {"lesson", {studio.classroom.lessonIndex(), studio.classroom.pageIndex()}},
                             {"selected", selection.empty() ? "" : titleOf(studio.scene().parts, selection)},
                             {"parts", listsToToml(studio.scene())},
                             {"still", studio.playback.still()},
                             {"hovered", facts_->viewport.hoveredLabel()},
                             {"typing", ImGui::GetIO().WantTextInput},
                             {"scale", ui().theme.scale()},
                             {"wants_frame", ui().wantsFrame},
                             {"settled", facts_->settled},
                             {"notices", nlohmann::json::array()}};
        for (const auto& [topic, notice] : studio.notices.all()) state["notices"].push_back(notice.text);
        for (const auto& [name, box] : controls_)
            state["controls"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
        for (const Setting& setting : allSettings())
            std::visit([&](const auto& value) { state["scene"][setting.key] = value; },
                       setting.get(studio.scene()));
        return state.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

private:
    std::optional<FrameFacts> facts_;
    std::map<std::string, Box> controls_;
    long framesShown_ = 0, keysPressed_ = 0;
    int lastKey_ = 0;
};

}  // namespace fieldwalk::viewer
