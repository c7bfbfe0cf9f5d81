#include <algorithm>

#include "fieldwalk/base/text.hpp"
#include "panels/panel.hpp"

namespace fieldwalk::viewer {
namespace {

/// Lower case, with a space before each word.
std::string wordsOf(std::string_view text) {
    std::string words = ' ' + lowerCase(text);
    std::ranges::replace_if(
        words, [](char letter) { return std::string_view("._(-").find(letter) != std::string_view::npos; },
        ' ');
    return words;
}

/// Each word of the search must begin one of the setting's, so "hat" does not find "that".
bool isFound(const Setting& setting, std::string_view search) {
    const std::string words = wordsOf(setting.key + " " + setting.label + " " + setting.help);
    return std::ranges::all_of(splitAt(search, ' '), [&](std::string_view word) {
        return words.find(wordsOf(word)) != std::string::npos;
    });
}

void drawAllSettingsPanel(Studio& studio, std::string& search) {
    // Whoever opens this panel has come to search.
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    textField("search", search, takeRow(px(30)), "Search by name or meaning");
    tip("Looks in each setting's key, label and help");
    const std::string_view wanted = trimmed(search);
    std::string group;
    bool open = true;
    for (const Setting& setting : allSettings()) {
        if (!isFound(setting, wanted)) continue;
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
