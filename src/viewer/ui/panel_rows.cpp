#include "ui/panel_rows.hpp"

namespace fieldwalk::viewer {

Setting withUsualRange(Setting setting, const Scene& scene, double most) {
    setting.max = std::min(setting.max, std::max(most, std::abs(std::get<double>(setting.get(scene)))));
    setting.min = std::max(setting.min, -setting.max);
    return setting;
}

void PanelRows::show(std::initializer_list<std::string_view> keys) {
    skip(keys);
    for (const std::string_view key : keys) settingRow(studio_, findSetting(key));
}

void PanelRows::skip(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) taken_.insert(&findSetting(key));
}

std::vector<const Setting*> PanelRows::take(std::string_view prefix) {
    std::vector<const Setting*> found;
    for (const Setting& setting : allSettings())
        if (setting.key.starts_with(prefix) && taken_.insert(&setting).second) found.push_back(&setting);
    return found;
}

void PanelRows::rest(std::string_view prefix) {
    for (const Setting* setting : take(prefix)) settingRow(studio_, *setting);
}

void PanelRows::folded(const std::string& title, std::initializer_list<std::string_view> prefixes) {
    std::vector<const Setting*> hidden;
    for (const std::string_view prefix : prefixes)
        for (const Setting* setting : take(prefix)) hidden.push_back(setting);
    if (hidden.empty() || !fold(title)) return;
    for (const Setting* setting : hidden) settingRow(studio_, *setting);
}

}  // namespace fieldwalk::viewer
