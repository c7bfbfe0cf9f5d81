// Posing, sequences and driving in the real window.
#include "desktop.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;
using namespace fieldwalk::test;

TEST_CASE("a move is posed, put in a sequence and saved, and a drive is recorded", "[window]") {
    const Desktop desktop({1024, 720});
    const auto file = desktop.folder() / "moves.toml";
    saveScene({.chain = {.links = 0}}, file);
    RunningViewer viewer(desktop, {file.string(), "--window", "1024x720"});
    const auto saved = [&] {
        viewer.press("ctrl+s");
        return readScene(file).moves;
    };
    viewer.click("panel/Moves");
    viewer.click("New move");
    viewer.drag("pose/Right hand", {0.5f, 0.5f}, {-1.5f, -3.5f});
    viewer.drag("keyframe 2", {0.5f, 0.5f}, {-4, 0.5f});
    viewer.click("Mirror pose");
    const KeyedMoveSettings posed = saved().keyed.at(0);
    REQUIRE(posed.keys.size() == 3);
    CHECK(posed.keys[1].time < 0.9f);
    CHECK(posed.keys[1].pose.arms[0] != ArmPose());
    CHECK(posed.keys[1].pose.arms[1] == ArmPose());

    // The viewer's own helpers wait for a still picture.
    const auto clickToPlay = [&](const std::string& control) {
        const ivec2 place = viewer.place(control);
        desktop.xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y), "click", "1"});
    };
    const auto pause = [&] {
        viewer.waitFor("playing", [](const RunningViewer::Json& state) { return state["playing"] == true; });
        viewer.press("space");
    };
    clickToPlay("New sequence");
    pause();
    clickToPlay("add step/move 1");
    pause();
    viewer.drag("step 2", {0.5f, 0.5f}, {-0.8f, 0.5f});
    viewer.drag("step 2 end", {0.5f, 0.5f}, {-10, 0.5f});
    const std::vector<Step> steps = saved().steps;
    REQUIRE(steps.size() == 2);
    CHECK(steps[0].move == "move 1");
    CHECK(steps[1].seconds < 1.8f);

    const auto comesTo = [&viewer](const std::string& move) {
        viewer.waitFor(move, [&move](const RunningViewer::Json& state) { return state["driving"] == move; });
    };
    clickToPlay("Drive");
    comesTo("idle");
    desktop.xdotool({"key", "r", "keydown", "d"});
    comesTo("walk");
    desktop.xdotool({"keydown", "Shift_L"});
    comesTo("run");
    desktop.xdotool({"keyup", "d", "keyup", "Shift_L"});
    comesTo("idle");
    desktop.xdotool({"key", "Escape"});
    pause();
    const std::vector<Step> driven = saved().steps;
    CHECK(std::ranges::count(driven, "run", &Step::move) > 0);
}
