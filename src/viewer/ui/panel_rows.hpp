// Controls made from the settings table.
#pragma once

#include <set>

#include "fieldwalk/scene/settings.hpp"
#include "model/studio.hpp"
#include "ui/widgets.hpp"

namespace fieldwalk::viewer {

/// The setting's control, with its unit, tooltip, typed value and way back to the default.
/// `label` replaces the table's own.
void settingRow(Studio& studio, const Setting& setting, std::string_view label = {});

/// The setting, with a slider that covers only the values in common use, or as far as the one that it has.
/// Any other can be typed.
Setting withUsualRange(Setting setting, const Scene& scene, double most);

/// Lays out a panel's settings: the prominent ones by name, then whatever else their groups hold, so that
/// a new key appears without a change to the panel.
class PanelRows {
public:
    explicit PanelRows(Studio& studio) : studio_(studio) {}

    void show(std::initializer_list<std::string_view> keys);
    /// Leaves these out of what follows.
    void skip(std::initializer_list<std::string_view> keys);
    /// Each setting not yet shown whose key starts with `prefix`, such as "chain.".
    void rest(std::string_view prefix);
    /// As `rest`, behind a heading that starts closed. Draws nothing where no setting is left.
    void folded(const std::string& title, std::initializer_list<std::string_view> prefixes);

private:
    std::vector<const Setting*> take(std::string_view prefix);

    Studio& studio_;
    std::set<const Setting*> taken_;
};

}  // namespace fieldwalk::viewer
