#include "fieldwalk/base/text.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

void drawAllSettingsPanel(Studio& studio, std::string& search) {
    // Whoever opens this panel has come to search.
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    textField("search", search, takeRow(px(30)), "Search by name or meaning");
    tip("Looks in each setting's key, label and help");
    const std::string wanted = lowerCase(trimmed(search));
    std::string group;
    bool open = true;
    for (const Setting& setting : allSettings()) {
        if (lowerCase(setting.key + " " + setting.label + " " + setting.help).find(wanted) ==
            std::string::npos)
            continue;
        if (const std::string own = setting.key.substr(0, setting.key.find('.')); own != group) {
            group = own;
            if (wanted.empty())
                open = fold(titled(group));
            else
                heading(titled(group));
        }
        if (open) settingRow(studio, setting);
    }
    if (group.empty()) note("No setting matches.");
}

}  // namespace

Panel allSettingsPanel() {
    return {"All", Icon::Sliders, "Every setting that a scene file holds.",
            [search = std::string()](Studio& studio) mutable { drawAllSettingsPanel(studio, search); }};
}

}  // namespace fieldwalk::viewer
