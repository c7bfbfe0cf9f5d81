#include <fmt/format.h>

#include "command.hpp"
#include "fieldwalk/scene/setting_lists.hpp"

namespace fieldwalk::cli {
namespace {

void printRows(std::span<const Setting> rows, std::string_view prefix) {
    for (const Setting& row : rows)
        fmt::print("| `{}{}` | {} | {} | {} | {} |\n", prefix, row.key,
                   row.required ? "" : toText(row.byDefault), rangeText(row), row.unit, row.help);
}

void printListRows(std::span<const SettingList> lists, const std::string& outer) {
    for (const SettingList& list : lists) {
        const std::string prefix = outer + list.key + (list.rows.front().key == "name" ? ".NAME." : ".N.");
        printRows(list.rows, prefix);
        printListRows(list.lists, prefix);
    }
}

void printMarkdown() {
    fmt::print("| Key | Default | Range | Unit | Meaning |\n|---|---|---|---|---|\n");
    printRows(allSettings(), "");
    printListRows(allLists(), "");
}

void printSetting(const Scene& scene, const Setting& setting) {
    const Value current = setting.get(scene);
    const auto shown = [](const Value& value) { return toText(value).empty() ? "\"\"" : toText(value); };
    const bool isPlain = current == setting.byDefault || setting.required;
    fmt::print("{} = {}  ({}{}{}{})\n    {}\n", setting.key, shown(current),
               isPlain ? "" : "default " + shown(setting.byDefault) + "; ", rangeText(setting),
               setting.unit.empty() ? "" : " ", setting.unit, setting.help);
}

void printPlain(const Scene& scene) {
    for (const Setting& setting : allSettings()) printSetting(scene, setting);
    for (const ListItem& item : itemsOf(scene))
        for (const Setting& row : item.list().rows) printSetting(scene, item.setting(scene, row));
}

}  // namespace

Command settingsCommand() {
    return {"settings",
            "List every key with its default, range, unit and meaning",
            {{"--markdown", "", "As the table of the reference page"}},
            [](const Arguments& arguments) {
                const Scene scene = arguments.scene();
                if (arguments.has("--markdown"))
                    printMarkdown();
                else
                    printPlain(scene);
            }};
}

}  // namespace fieldwalk::cli
