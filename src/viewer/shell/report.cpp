// With FIELDWALK_VIEWER_REPORT naming a file, the viewer keeps its state and the places of its controls
// there as JSON, so that a test or a script can find what to click and wait for what follows.
#include <fstream>

#include <nlohmann/json.hpp>

#include "fieldwalk/scene/scene_text.hpp"
#include "shell/app.hpp"

namespace fieldwalk::viewer {

std::string App::describe() {
    const Selection selection = studio_.selected();
    nlohmann::json state{
        {"title", title_},
        {"size", {layout_.timeline.high.x, layout_.timeline.high.y}},
        {"frames", framesShown_},
        {"frame_ms", picture_.frameMs()},
        {"keys_pressed", keysPressed_},
        {"last_key", lastKey_},
        {"phase", studio_.playback.phase()},
        {"playing", studio_.playback.playing()},
        {"driving", studio_.driver.isOn() ? studio_.driver.drive().playing() : ""},
        {"panel", studio_.panel},
        {"lesson", {studio_.classroom.lessonIndex(), studio_.classroom.pageIndex()}},
        {"selected", selection.empty() ? "" : titleOf(studio_.scene().parts, selection)},
        {"parts", listsToToml(studio_.scene())},
        {"still", studio_.playback.still()},
        {"thumbnails_owed", ui_.picturesOwed},
        {"hovered", stage_.hoveredLabel()},
        {"typing", ImGui::GetIO().WantTextInput},
        {"scale", ui_.theme.scale()},
        {"resolution", picture_.resolution()},
        {"shader_loads", picture_.shaderLoads()},
        {"settled", framesToSettle_ == 0 && !picture_.isOwed() && !studio_.document.simulatingChain()},
        {"notices", nlohmann::json::array()}};
    for (const auto& [topic, notice] : studio_.notices.all()) state["notices"].push_back(notice.text);
    for (const auto& [name, box] : ui_.controls)
        state["controls"][name] = {box.low.x, box.low.y, box.high.x, box.high.y};
    for (const Setting& setting : allSettings())
        std::visit([&](const auto& value) { state["scene"][setting.key] = value; },
                   setting.get(studio_.scene()));
    return state.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void App::report() {
    std::string text = describe();
    if (text == lastReport_) return;
    // Renamed into place, so that a reader never sees half; it need not survive a power cut.
    const std::filesystem::path draft = reportFile_.string() + ".part";
    std::ofstream(draft) << text;
    std::filesystem::rename(draft, reportFile_);
    lastReport_ = std::move(text);
}

}  // namespace fieldwalk::viewer
