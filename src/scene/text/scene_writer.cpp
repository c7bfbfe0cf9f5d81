#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "fieldwalk/scene/scene_text.hpp"
#include "fieldwalk/scene/setting_lists.hpp"
#include "text/item_text.hpp"

namespace fieldwalk {
namespace {

std::string tomlText(const Value& value) {
    if (const auto* three = std::get_if<Triple>(&value)) return fmt::format("[{}]", fmt::join(*three, ", "));
    const auto* text = std::get_if<std::string>(&value);
    return text ? quotedToml(*text) : toText(value);
}

std::vector<std::string> assignmentsOf(const Scene& scene, const ListItem& item) {
    std::vector<std::string> assignments;
    for (const Setting& row : item.list().rows)
        if (const Value value = row.read(scene, item.index()); row.required || value != row.byDefault)
            assignments.push_back(fmt::format("{} = {}", row.key, tomlText(value)));
    return assignments;
}

std::string tableOf(const Scene& scene, const ListItem& item, const std::string& path) {
    std::string text = fmt::format("\n[[{}]]\n", path), tables;
    for (const std::string& assignment : assignmentsOf(scene, item)) text += assignment + '\n';
    for (const SettingList& inner : item.list().lists) {
        std::string lines;
        for (std::size_t i = 0; i < inner.size(scene, item.index()); i++) {
            if (inner.oneLineItems)
                lines += fmt::format("  {{ {} }},\n",
                                     fmt::join(assignmentsOf(scene, item.within(inner, i)), ", "));
            else
                tables += tableOf(scene, item.within(inner, i), path + '.' + inner.key);
        }
        if (!lines.empty()) text += fmt::format("{} = [\n{}]\n", inner.key, lines);
    }
    return text + tables;
}

}  // namespace

std::string quotedToml(const std::string& text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

std::string listsToToml(const Scene& scene) {
    std::string text;
    for (const SettingList& list : allLists())
        for (std::size_t i = 0; i < list.size(scene, {}); i++) text += tableOf(scene, {list, i}, list.key);
    return text;
}

std::string sceneToToml(const Scene& scene) {
    std::string text = fmt::format(
        "# A fieldwalk scene. `fieldwalk settings` explains each key.\nformat = {}\n", kSceneFormat);
    std::string group;
    for (const Setting& setting : allSettings()) {
        const std::size_t dot = setting.key.find('.');
        if (setting.key.substr(0, dot) != group) {
            group = setting.key.substr(0, dot);
            text += fmt::format("\n[{}]\n", group);
        }
        text += fmt::format("{} = {}\n", setting.key.substr(dot + 1), tomlText(setting.get(scene)));
    }
    return text + listsToToml(scene);
}

}  // namespace fieldwalk
