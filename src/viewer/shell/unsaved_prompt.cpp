#include <utility>

#include "shell/dialogs.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

void drawUnsavedPrompt(Studio& studio) {
    if (!beginDialog("unsaved", studio.afterUnsavedPrompt != nullptr, "Save " + studio.document.name() + "?",
                     px(420)))
        return;
    note("It has edits that will be lost otherwise.");
    takeRow(px(8));
    Box row = takeRow(px(32));
    const bool discard = button("Discard edits", row.cutLeft(buttonWidth("Discard edits")));
    const bool save = button("Save", row.cutRight(px(92)), Emphasis::Primary) || ui().enterPressed;
    row.cutRight(px(8));
    const bool cancel = button("Cancel", row.cutRight(px(80))) || ui().escapePressed;
    if (discard || save || cancel) {
        const Action next = std::exchange(studio.afterUnsavedPrompt, nullptr);
        ImGui::CloseCurrentPopup();
        if (save) studio.save(next);
        if (discard) next();
    }
    takeRow(0);
    ImGui::EndPopup();
}

}  // namespace fieldwalk::viewer
