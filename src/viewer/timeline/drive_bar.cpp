// Play mode's buttons, and what its keys do.
#include <fmt/format.h>

#include "timeline/move_lanes.hpp"

namespace fieldwalk::viewer {
namespace {

/// Takes its width from `row`, and is left out where that has too little. Returns whether it was clicked.
bool keyChip(std::string_view keys, const std::string& label, Box& row, bool lit, bool isButton) {
    const float cap = std::round(textSize(keys, Type::Small).x) + px(12),
                width = cap + std::round(textSize(label).x) + px(22);
    if (row.size().x < width) return false;
    Box chip = row.cutLeft(width);
    row.cutLeft(px(6));
    const Touch state = isButton ? touch("drive/" + label, chip) : Touch();
    if (isButton) fill(chip, state.hovered ? kHoverColor : kRaisedColor, px(6));
    chip = chip.inset(px(6, 6));
    const Box key = chip.cutLeft(cap);
    fill(key, lit ? kAccentColor : kTrackColor, px(4));
    drawText(key.center(), kAlignCenter, keys, lit ? kOnAccentColor : kTextColor, Type::Small);
    drawText(chip.point(kAlignLeft) + px(7, 0), kAlignLeft, label);
    return state.clicked;
}

}  // namespace

void drawDriveBar(Studio& studio, Box box) {
    beginRegion("timeline", box);
    box = box.inset(px(14, 8));
    Driver& driver = studio.driver;
    const std::string playing = driver.drive().playing();
    Box top = box.cutTop(px(32));
    const bool stops = button("Stop driving", top.cutRight(px(120)));
    tip("Back to the timeline", "Esc");
    top.cutRight(px(8));
    const bool records =
        button(driver.isRecording() ? "Finish" : "Record", top.cutRight(px(96)), Emphasis::Primary);
    tip("What you do becomes the scene's sequence, to edit or export", "R");
    if (driver.isRecording()) {
        const Box words =
            drawText(top.point(kAlignRight) - px(12, 0), kAlignRight,
                     fmt::format("Recording, {:.1f} s", driver.drive().recordedSeconds()), kProblemColor);
        pen().AddCircleFilled(words.point(kAlignLeft) - px(12, 0), px(5), kProblemColor);
    }
    keyChip("W A S D", "Walk", top, playing == "walk", false);
    keyChip("Shift", "Run", top, playing == "run", false);

    box.cutTop(px(10));
    Box row = box.cutTop(px(32));
    if (keyChip("Space", "Jump", row, playing == "jump" || playing == "leap", true))
        driver.perform(studio, "jump");
    const std::vector<std::string> gestures = gestureNames(studio);
    box.cutTop(px(6));
    Box more = box.cutTop(px(32));
    for (std::size_t i = 0; i < gestures.size(); i++)
        if (keyChip(i < 9 ? std::to_string(i + 1) : "·", fitted(titled(gestures[i]), px(120)),
                    row.size().x > px(170) ? row : more, playing == gestures[i], true))
            driver.perform(studio, gestures[i]);
    drawText(box.point({0, 1}), {0, 1},
             fitted("Gamepad: left stick walks, right trigger runs, A jumps, X attacks, Y waves, B dances, "
                    "right stick looks, Start records",
                    box.size().x, Type::Small),
             kMutedColor, Type::Small);
    if (records) driver.toggleRecording(studio);
    if (stops) driver.stop(studio);
    takeRow(0);
    ImGui::End();
}

}  // namespace fieldwalk::viewer
