#include "fieldwalk/io/scene_file.hpp"

#include <algorithm>
#include <map>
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
constexpr int kMostDots = 4000;  ///< a saved scene has under 200
constexpr int kDeepestKey = 4;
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

struct Entry {
    std::string key;
    const toml::node* node;
};

void collect(const toml::table& table, const std::string& prefix, int depth, std::vector<Entry>& entries) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (const auto* inner = node.as_table(); inner && depth < kDeepestKey)
            collect(*inner, key + ".", depth + 1, entries);
        else
            entries.push_back({key, &node});
    }
}

/// Every value with its dotted key, in the file's order.
std::vector<Entry> entriesOf(const toml::table& table) {
    std::vector<Entry> entries;
    collect(table, "", 1, entries);
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.node->source().begin.line; });
    return entries;
}

bool isFormat(const Entry& entry) { return lowerCase(entry.key) == "format"; }

void checkFormat(const toml::node& node, const fs::path& path) {
    const auto format = node.value<std::int64_t>();
    if (!node.is_number() || !format || *format < 1)
        failAt(path, node.source(), "format must be a whole number from 1, without quotes");
    if (*format > kSceneFormat)
        failAt(path, node.source(),
               fmt::format("format {} is newer than this fieldwalk, which reads up to format {}", *format,
                           kSceneFormat));
}

void applyEntries(const std::vector<Entry>& entries, const fs::path& path, Scene& scene) {
    // A newer format's keys are not worth reporting.
    for (const Entry& entry : entries)
        if (isFormat(entry)) checkFormat(*entry.node, path);
    std::map<const Setting*, unsigned> lines;
    for (const Entry& entry : entries) {
        if (isFormat(entry)) continue;
        try {
            const Setting& setting = findSetting(entry.key);
            // TOML tells `Heads` from `heads`, and the table does not.
            if (const auto [first, isNew] = lines.emplace(&setting, entry.node->source().begin.line); !isNew)
                throw InputError(fmt::format("{} is already set on line {}", setting.key, first->second));
            set(scene, setting, valueOf(*entry.node, setting));
        } catch (const InputError& error) {
            failAt(path, entry.node->source(), error.what());
        }
    }
}

/// The parser's complaint, with the usual cause where it stumbled on a value.
std::string explained(const toml::parse_error& error, std::string_view toml) {
    for (unsigned line = 1; line < error.source().begin.line; line++) toml.remove_prefix(toml.find('\n') + 1);
    const std::size_t equals = toml.substr(0, toml.find('\n')).find('=');
    const bool inValue = equals < error.source().begin.column &&
                         error.description().find("redefine") == std::string_view::npos;
    return std::string(error.description()) +
           (inValue
                ? " (write numbers like 0.5, switches as true or false, and anything else in double quotes)"
                : "");
}

toml::table parseToml(std::string_view toml, const fs::path& path) {
    // Each dot of a key nests a table, and the parser follows them by recursion.
    if (std::ranges::count(toml, '.') > kMostDots)
        throw InputError(
            fmt::format("{} is not a scene: it has more than {} dots", path.string(), kMostDots));
    try {
        return toml::parse(toml);
    } catch (const toml::parse_error& error) {
        failAt(path, error.source(), explained(error, toml));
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
    const toml::table table = parseToml(toml, path);
    const std::string earlierClip = base.motion.file;
    applyEntries(entriesOf(table), path, base);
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
