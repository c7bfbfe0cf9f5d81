// The pages of the side bar. Each is a file in this folder, listed in `makePanels`.
#pragma once

#include "ui/setting_list.hpp"

namespace fieldwalk::viewer {

struct Panel {
    std::string name;
    Icon icon;
    std::string summary;  ///< the tooltip of its button
    /// Fills the side bar while the panel is open. A panel with state captures it here.
    std::function<void(Studio&)> draw;
    /// Optional: called several times a second, open or not, to follow work in the background.
    std::function<void(Studio&)> poll;
};

Panel figurePanel();
Panel walkPanel();
Panel chainPanel();
Panel motionPanel();
Panel lookPanel();
Panel inspectPanel();
Panel lessonsPanel();
Panel exportPanel();
Panel allSettingsPanel();

/// In the order of their buttons.
inline std::vector<Panel> makePanels() {
    return {
        figurePanel(),       // who it is
        walkPanel(),         // how it moves
        chainPanel(),        // what it carries
        motionPanel(),       // what else it can do
        lookPanel(),         // how it is lit
        inspectPanel(),      // what is underneath
        lessonsPanel(),      // why it works
        exportPanel(),       // how to take it away
        allSettingsPanel(),  // everything, by name
    };
}

}  // namespace fieldwalk::viewer
