#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void drawChainPanel(Studio& studio) {
    PanelRows list(studio);
    list.show({"chain.links"});
    list.skip({"chain.le", "chain.r1", "chain.r2"});
    if (!studio.scene().chain.ball) list.skip({"chain.ball_radius"});
    list.rest("chain.");
    heading("Each link");
    note("A slider stops where the links would no longer thread.");
    list.show({"chain.le", "chain.r1", "chain.r2"});
}

}  // namespace

Panel chainPanel() {
    return {"Chain", Icon::Chain, "What the figure carries, and how it hangs.", drawChainPanel};
}

}  // namespace fieldwalk::viewer
