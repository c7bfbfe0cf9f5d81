#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void drawLink(Studio& studio) {
    heading("One link");
    note("A ring of wire, cut in half and pulled apart. Its colour is its normal.");
    PanelRows(studio).rest("link.");
    if (button("Back to the figure")) studio.setViewMode(ViewMode::Scene);
}

std::string_view keyTo(Inspection inspection) {
    switch (inspection) {
        case Inspection::Normals:
            return "The way that the surface faces, in the world's axes: red is +X (the figure's left), "
                   "green +Y (up) and blue +Z (ahead).";
        case Inspection::Depth: return "The distance from the eye along each ray.";
        case Inspection::Steps: return "How many march steps each pixel took: hotter is more.";
        case Inspection::Blend: return "Lit where blending adds to the bare cones.";
        case Inspection::Off: break;
    }
    return {};
}

void drawFigure(Studio& studio) {
    PanelRows list(studio);
    list.skip({"view.mode", "view.inspect", "view.slice_offset"});
    settingRow(studio, findSetting("view.inspect"), "Colour the picture by");
    note(keyTo(studio.scene().view.inspect));
    list.show({"view.slice"});
    if (studio.scene().view.slice != SliceAxis::Off) list.show({"view.slice_offset"});
    heading("Overlays");
    list.show({"view.skeleton", "view.guides", "view.footprints"});
    heading("Drawing");
    list.show({"shading.normals"});
    list.rest("view.");
}

void drawInspectPanel(Studio& studio) {
    if (studio.scene().view.mode == ViewMode::Link) return drawLink(studio);
    drawFigure(studio);
    const Box row = takeRow(px(26));
    drawText(row.point(kAlignLeft), kAlignLeft, "Coarser while moving", kLabelColor);
    if (toggle("adaptive resolution", studio.adaptiveResolution, row))
        studio.adaptiveResolution = !studio.adaptiveResolution;
    tip("On a slow renderer, lowers the picture's resolution while things move. Stills and exports are "
        "always at full quality.",
        "default on");
}

}  // namespace

Panel inspectPanel() {
    return {"Inspect", Icon::Inspect, "See the field behind the picture.", drawInspectPanel};
}

}  // namespace fieldwalk::viewer
