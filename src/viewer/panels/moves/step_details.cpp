// The controls of the sequence's selected step.
#include <algorithm>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "model/moves/step_editing.hpp"
#include "panels/moves/details.hpp"

namespace fieldwalk::viewer {

void drawStepDetails(Studio& studio) {
    const std::size_t step = selectedStep(studio);
    std::vector<std::string> moves = studio.animation().moveNames();
    std::erase(moves, "sequence");
    std::vector<std::string> labels = titlesOf(moves);
    const std::string current = studio.scene().moves.steps[step].move;
    const auto found =
        std::ranges::find_if(moves, [&](const std::string& name) { return sameName(name, current); });
    const auto index = int(found - moves.begin());
    if (found == moves.end()) labels.push_back(titled(current));

    heading(fmt::format("Step {} of {}", step + 1, studio.scene().moves.steps.size()));
    Box row = takeRow(px(28));
    const bool removes = iconButton("Delete step", Icon::Delete, row.cutRight(px(28)));
    tip("Delete this step", "Del");
    row.cutRight(px(6));
    if (const auto picked = dropDown("step move", labels, index, row); picked && *picked < std::ssize(moves))
        setStepMove(studio, moves[*picked]);

    const ListItem item(findList("step"), step);
    for (const auto& [key, usual] :
         {std::pair("seconds", 10.0), std::pair("turn", 360.0), std::pair("speed", 2.0)}) {
        const Setting setting = withUsualRange(item.setting(studio.scene(), key), studio.scene(), usual);
        const bool playsOnce =
            setting.key.ends_with("seconds") && studio.scene().moves.steps[step].seconds == 0;
        settingRow(studio, setting, playsOnce ? "Length: played once" : "");
    }
    heading("Add a step after it");
    if (const auto picked = moveGrid("add step", moves, {})) addStep(studio, *picked);
    note("On the timeline, drag a step to change the order, or its end to change its length.");
    if (removes) removeStep(studio);
}

}  // namespace fieldwalk::viewer
