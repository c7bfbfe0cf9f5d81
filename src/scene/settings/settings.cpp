#include "fieldwalk/scene/settings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/base/text.hpp"
#include "settings/setting_rows.hpp"

namespace fieldwalk {
namespace {

std::string_view nameWithinGroup(std::string_view key) { return key.substr(key.rfind('.') + 1); }

const Setting& nearestSetting(std::string_view key, std::span<const Setting> among) {
    constexpr std::size_t kWrongGroup = 2;  // counts as this many wrong letters
    return *std::ranges::min_element(among, {}, [&](const Setting& setting) -> std::size_t {
        if (setting.key.starts_with(std::string(key) + ".")) return 0;
        return std::min(editDistance(key, setting.key),
                        editDistance(nameWithinGroup(key), nameWithinGroup(setting.key)) + kWrongGroup);
    });
}

bool isColor(std::string_view text) {
    return text.size() == 7 && text[0] == '#' && text.find_first_not_of("0123456789abcdef", 1) == text.npos;
}

bool accepts(const Setting& setting, const Value& value) {
    const auto* number = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    const auto* three = std::get_if<Triple>(&value);
    const auto isInRange = [&setting](double x) { return x >= setting.min && x <= setting.max; };
    const bool inRange = number && isInRange(*number);
    const bool isChoice = text && std::ranges::count(setting.choices, *text) > 0;
    switch (setting.kind) {
        case Kind::Real: return inRange;
        case Kind::Integer: return inRange && *number == std::floor(*number);
        case Kind::Switch: return std::holds_alternative<bool>(value);
        case Kind::Choice: return isChoice;
        case Kind::Color: return isChoice || (text && isColor(*text));
        case Kind::Vector: return three && std::ranges::all_of(*three, isInRange);
        case Kind::Text: return text && text->find('\0') == text->npos;
    }
    return false;
}

std::string expectation(const Setting& setting) {
    switch (setting.kind) {
        case Kind::Real: return "a number from " + rangeText(setting);
        case Kind::Integer: return "a whole number from " + rangeText(setting);
        case Kind::Vector: return "three numbers from " + rangeText(setting);
        case Kind::Switch:
        case Kind::Choice: return "one of " + rangeText(setting);
        case Kind::Color: return "a colour written " + rangeText(setting);
        case Kind::Text: break;
    }
    return rangeText(setting);
}

/// Such as "0, 0.5, 1", with or without brackets.
std::optional<Triple> parseTriple(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    const std::vector<std::string_view> pieces = splitAt(text, ',');
    Triple three{};
    if (pieces.size() != three.size()) return std::nullopt;
    for (std::size_t i = 0; i < three.size(); i++) {
        const auto number = parseNumber(trimmed(pieces[i]));
        if (!number) return std::nullopt;
        three[i] = *number;
    }
    return three;
}

bool isValid(const Scene& scene) {
    try {
        validate(scene);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::span<const Setting> allSettings() {
    static const std::vector<Setting> kTable = [] {
        SettingRows rows;
        for (auto addGroup : {addFigureSettings, addFaceSettings, addGaitSettings, addMotionSettings,
                              addChainSettings, addStageSettings, addCameraSettings, addPictureSettings})
            addGroup(rows);
        std::vector<Setting> table = rows.take();
        const Scene defaults;
        for (Setting& row : table) row.byDefault = row.get(defaults);
        return table;
    }();
    return kTable;
}

const Setting& findSetting(std::string_view key, std::span<const Setting> among) {
    const std::string lower = lowerCase(abridged(trimmed(key)));
    if (const auto found = std::ranges::find(among, lower, &Setting::key); found != among.end())
        return *found;
    throw InputError(fmt::format("unknown key '{}'; the nearest is '{}'", abridged(key),
                                 nearestSetting(lower, among).key));
}

void set(Scene& scene, const Setting& setting, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    const Value clean = text && setting.kind != Kind::Text ? Value(lowerCase(trimmed(*text))) : value;
    if (!accepts(setting, clean))
        throw InputError(fmt::format("{} must be {}, not {}", setting.key, expectation(setting),
                                     text ? '"' + abridged(*text) + '"' : toText(value)));
    setting.store(scene, setting.item, clean);
}

void setFromText(Scene& scene, std::string_view key, std::string_view text) {
    const Setting setting = findSetting(scene, key);
    const std::string word = lowerCase(trimmed(text));
    Value value = std::string(text);
    if (setting.kind == Kind::Real || setting.kind == Kind::Integer) {
        if (const auto number = parseNumber(word)) value = *number;
    } else if (setting.kind == Kind::Vector) {
        if (const auto three = parseTriple(word)) value = *three;
    } else if (setting.kind == Kind::Switch) {
        if (word == "true" || word == "on" || word == "1") value = true;
        if (word == "false" || word == "off" || word == "0") value = false;
    }
    set(scene, setting, value);
}

void setNearestValid(Scene& scene, const Setting& setting, double wanted) {
    constexpr int kHalvings = 12;
    if (std::isnan(wanted)) return;
    double good = std::get<double>(setting.get(scene));
    double bad = std::clamp(wanted, setting.min, setting.max);
    double trial = bad;
    for (int i = 0; i <= kHalvings && good != bad; i++, trial = (good + bad) / 2) {
        Scene moved = scene;
        set(moved, setting, setting.kind == Kind::Integer ? std::round(trial) : trial);
        if (isValid(moved)) {
            scene = std::move(moved);
            good = trial;
        } else {
            bad = trial;
        }
    }
}

std::string toText(const Value& value) {
    if (const auto* three = std::get_if<Triple>(&value)) return fmt::format("{}", fmt::join(*three, ", "));
    return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

std::string hexOf(vec3 color) {
    const glm::ivec3 bytes(glm::round(color * 255.0f));
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

vec3 colorOfHex(const std::string& hex) { return colorFromHex(std::stoul(hex.substr(1), nullptr, 16)); }

std::string rangeText(const Setting& setting) {
    switch (setting.kind) {
        case Kind::Real:
        case Kind::Vector:
        case Kind::Integer: return fmt::format("{} to {}", setting.min, setting.max);
        case Kind::Switch: return "true, false";
        case Kind::Choice: return fmt::format("{}", fmt::join(setting.choices, ", "));
        case Kind::Color:
            return fmt::format("#rrggbb{}{}", setting.choices.empty() ? "" : ", or ",
                               fmt::join(setting.choices, ", "));
        case Kind::Text: break;
    }
    return "text";
}

}  // namespace fieldwalk
