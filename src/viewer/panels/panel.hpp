// The pages of the side bar. Each is a file or a folder here, listed in `makePanels`.
#pragma once

#include "ui/panel_rows.hpp"
#include "ui/thumbnails.hpp"

namespace fieldwalk::viewer {

struct Panel {
    std::string name;
    Icon icon;
    std::string summary;  ///< the tooltip of its button
    /// Fills the side bar while the panel is open. A panel with state captures it here.
    std::function<void(Studio&)> draw;
    /// Optional: called several times a second, open or not, to follow work in the background.
    std::function<void(Studio&)> poll;
    bool usesSelection = false;  ///< opening any other panel deselects
};

Panel castPanel(const std::shared_ptr<Thumbnails>& thumbnails);
Panel figurePanel();
Panel dressPanel(const std::shared_ptr<Thumbnails>& thumbnails);
Panel facePanel(const std::shared_ptr<Thumbnails>& thumbnails);
Panel sculptPanel();
Panel movesPanel();
Panel walkPanel();
Panel chainPanel();
Panel motionPanel();
Panel lookPanel();
Panel stagePanel(const std::shared_ptr<Thumbnails>& thumbnails);
Panel inspectPanel();
Panel lessonsPanel();
Panel exportPanel();
Panel allSettingsPanel();

/// In the order of their buttons.
inline std::vector<Panel> makePanels() {
    const auto thumbnails = std::make_shared<Thumbnails>();
    return {
        castPanel(thumbnails),   // who it could be
        figurePanel(),           // how it is built
        dressPanel(thumbnails),  // what it wears
        facePanel(thumbnails),   // how it feels
        sculptPanel(),           // what makes it one's own
        movesPanel(),            // what it does
        walkPanel(),             // how it walks
        chainPanel(),            // what it carries
        motionPanel(),           // what else it can do
        lookPanel(),             // how it is lit
        stagePanel(thumbnails),  // where it is, and how it is filmed
        inspectPanel(),          // what is underneath
        lessonsPanel(),          // why it works
        exportPanel(),           // how to take it away
        allSettingsPanel(),      // everything, by name
    };
}

}  // namespace fieldwalk::viewer
