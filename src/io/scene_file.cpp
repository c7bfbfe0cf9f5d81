#include "fieldwalk/io/scene_file.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "fieldwalk/io/embedded.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestSceneFile = 1 << 20;
constexpr std::string_view kPresetFolder = "assets/presets/";

[[noreturn]] void failAt(const fs::path& path, const toml::source_region& place, std::string_view why) {
    throw InputError(fmt::format("{}:{}: {}", path.string(), place.begin.line, why));
}

Value valueOf(const toml::node& node, const Setting& setting) {
    if (const auto* number = node.as_floating_point()) return number->get();
    if (const auto* whole = node.as_integer()) return double(whole->get());
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* text = node.as_string()) return text->get();
    throw InputError(fmt::format("{} takes a single value: {}", setting.key, rangeText(setting)));
}

void checkFormat(const toml::table& table, const fs::path& path) {
    const toml::node* node = table.get("format");
    if (!node) return;
    const auto format = node->value<std::int64_t>();
    if (!node->is_number() || !format || *format < 1)
        failAt(path, node->source(), "format must be a whole number from 1");
    if (*format > kSceneFormat)
        failAt(path, node->source(),
               fmt::format("format {} is newer than this fieldwalk, which reads up to format {}", *format,
                           kSceneFormat));
}

void applyTable(const toml::table& table, const std::string& prefix, const fs::path& path, Scene& scene) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (key == "format") continue;
        if (const auto* inner = node.as_table()) {
            applyTable(*inner, key + ".", path, scene);
            continue;
        }
        try {
            const Setting& setting = findSetting(key);
            set(scene, setting, valueOf(node, setting));
        } catch (const InputError& error) {
            failAt(path, node.source(), error.what());
        }
    }
}

fs::path folderOf(const fs::path& file) { return fs::weakly_canonical(fs::absolute(file)).parent_path(); }

std::string tomlText(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (!text) return toText(value);
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value<std::string>(*text),
                                   toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

}  // namespace

Scene parseScene(std::string_view toml, const fs::path& path, Scene base) {
    toml::table table;
    try {
        table = toml::parse(toml);
    } catch (const toml::parse_error& error) {
        failAt(path, error.source(), error.description());
    }
    checkFormat(table, path);
    const std::string earlierClip = base.motion.file;
    applyTable(table, "", path, base);
    if (!base.motion.file.empty() && base.motion.file != earlierClip)
        base.motion.file = (folderOf(path) / base.motion.file).lexically_normal().string();
    return base;
}

Scene readScene(const fs::path& path, Scene base) {
    return parseScene(readFile(path, kLargestSceneFile), path, std::move(base));
}

std::string formatScene(const Scene& scene, const fs::path& path) {
    Scene stored = scene;
    if (!scene.motion.file.empty())
        stored.motion.file = fs::proximate(fs::absolute(scene.motion.file), folderOf(path)).generic_string();
    std::string text = fmt::format(
        "# A fieldwalk scene. `fieldwalk settings` explains each key.\nformat = {}\n", kSceneFormat);
    std::string group;
    for (const Setting& setting : allSettings()) {
        const std::size_t dot = setting.key.find('.');
        if (setting.key.substr(0, dot) != group) {
            group = setting.key.substr(0, dot);
            text += fmt::format("\n[{}]\n", group);
        }
        text += fmt::format("{} = {}\n", setting.key.substr(dot + 1), tomlText(setting.get(stored)));
    }
    return text;
}

void saveScene(const Scene& scene, const fs::path& path) { writeFile(path, formatScene(scene, path)); }

std::vector<std::string> presetNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path.starts_with(kPresetFolder)) names.push_back(fs::path(file.path).stem().string());
    return names;
}

Scene presetScene(std::string_view name) {
    const std::string path = fmt::format("{}{}.toml", kPresetFolder, lowerCase(name));
    for (const EmbeddedFile& file : embeddedFiles())
        if (file.path == path) return parseScene(file.text, path);
    throw InputError(
        fmt::format("unknown preset '{}'; the presets are {}", name, fmt::join(presetNames(), ", ")));
}

}  // namespace fieldwalk
