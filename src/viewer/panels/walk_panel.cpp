#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void drawWalkPanel(Studio& studio) {
    if (studio.animation().actor().clipMotion()) {
        note("A captured clip is playing, so these have no effect.", kAccentColor);
        if (button("Back to the walk")) {
            Scene walking = studio.scene();
            walking.moves.playing = "walk";
            studio.edit(std::move(walking), "Move");
        }
    }
    PanelRows list(studio);
    list.show({"gait.style", "gait.speed", "gait.stride", "gait.bounce", "gait.arm_swing"});
    heading("Reach");
    note("Drag the target in the picture; orbit to move it in depth.");
    list.show({"gait.reach", "gait.reach_hand"});
    list.folded("Target position", {"gait.reach"});
    list.folded("More", {"gait."});
}

}  // namespace

Panel walkPanel() { return {"Walk", Icon::Walk, "The pace and manner of the stride.", drawWalkPanel}; }

}  // namespace fieldwalk::viewer
