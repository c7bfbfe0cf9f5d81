#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void drawLookPanel(Studio& studio) {
    PanelRows list(studio);
    list.skip({"shading.look"});
    settingRow(studio, findSetting("shading.look"), "Finish");
    list.show({"shading.face", "shading.rim"});
    if (fold("Colours", true)) {
        list.show({"color.hair"});
        if (!studio.scene().chain.ball) list.skip({"color.iron"});
        list.rest("color.");
    }
    list.folded("Light", {"light."});
    list.folded("Shading", {"shading."});
}

}  // namespace

Panel lookPanel() { return {"Look", Icon::Look, "Finish, colours and light.", drawLookPanel}; }

}  // namespace fieldwalk::viewer
