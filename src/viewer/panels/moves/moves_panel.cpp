#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "model/moves/step_editing.hpp"
#include "panels/moves/details.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {

std::optional<std::string> moveGrid(const std::string& name, const std::vector<std::string>& moves,
                                    std::string_view lit) {
    constexpr std::size_t kColumns = 4;
    std::optional<std::string> clicked;
    Box row;
    float width = 0;
    for (std::size_t i = 0; i < moves.size(); i++) {
        if (i % kColumns == 0) {
            row = takeRow(px(28));
            width = std::floor((row.size().x + px(4)) / kColumns);
        }
        const Box cell = row.cutLeft(width).cutLeft(width - px(4));
        const Touch state = touch(name + '/' + moves[i], cell);
        const std::string label = titled(moves[i]), shown = fitted(label, cell.size().x - px(4), Type::Small);
        if (shown != label) tip(label);
        const bool isLit = sameName(moves[i], lit);
        fill(cell, isLit ? kAccentColor : state.hovered ? kTrackColor : kRaisedColor, px(6));
        drawText(cell.center(), kAlignCenter, shown, isLit ? kOnAccentColor : kTextColor, Type::Small);
        if (state.clicked) clicked = moves[i];
    }
    return clicked;
}

namespace {

void drawMovesPanel(Studio& studio) {
    if (studio.driver.isOn()) {
        note("You are driving. The controls are listed under the picture; drag in it to look around.");
        if (button("Back to the moves")) studio.driver.stop(studio);
        return;
    }
    const std::string playing = studio.animation().actor().move().name();
    if (const auto picked = moveGrid("move", studio.animation().moveNames(), playing))
        playMove(studio, *picked);
    const auto [left, right] = rowOfTwo(px(30));
    if (button("New move", left)) addKeyedMove(studio);
    tip("Pose keyframes of your own");
    if (studio.scene().moves.steps.empty()) {
        if (button("New sequence", right)) addStep(studio, "walk");
        tip("String moves together, with turns");
    }
    if (button("Drive", studio.scene().moves.steps.empty() ? takeRow(px(30)) : right))
        studio.driver.start(studio);
    tip("Steer the figure with the keyboard or a gamepad, and record it", "P");

    const Actor& actor = studio.animation().actor();
    if (editedMove(studio)) {
        drawKeyedDetails(studio);
    } else if (editedSequence(studio)) {
        drawStepDetails(studio);
    } else if (actor.gait()) {
        heading(titled(playing));
        PanelRows(studio).show({"gait.speed"});
        note("The Walk panel has the rest, for the walk and the run alike.");
    } else if (dynamic_cast<const KeyedMove*>(&actor.move()) && !studio.driver.isOn()) {
        heading(titled(playing));
        note(
            "It is made of keyframes. A copy in the scene takes its place, until you delete or rename that.");
        if (button("Edit its keyframes")) adoptMove(studio);
    }
}

}  // namespace

Panel movesPanel() { return {"Moves", Icon::Moves, "Play, pose, string together or drive.", drawMovesPanel}; }

}  // namespace fieldwalk::viewer
