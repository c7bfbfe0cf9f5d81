#include <fmt/format.h>

#include "command.hpp"
#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk::cli {
namespace {

void printMarkdown() {
    fmt::print("| Key | Default | Range | Unit | Meaning |\n|---|---|---|---|---|\n");
    for (const Setting& setting : allSettings())
        fmt::print("| `{}` | {} | {} | {} | {} |\n", setting.key, toText(setting.get({})), rangeText(setting),
                   setting.unit, setting.help);
}

void printPlain(const Scene& scene) {
    for (const Setting& setting : allSettings()) {
        const Value byDefault = setting.get({}), current = setting.get(scene);
        const auto shown = [](const Value& value) { return toText(value).empty() ? "\"\"" : toText(value); };
        fmt::print("{} = {}  ({}{}{}{})\n    {}\n", setting.key, shown(current),
                   current == byDefault ? "" : "default " + shown(byDefault) + "; ", rangeText(setting),
                   setting.unit.empty() ? "" : " ", setting.unit, setting.help);
    }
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
