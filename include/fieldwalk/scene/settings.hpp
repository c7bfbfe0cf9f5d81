// The one table of settings. Scene files, --set, the panels and the reference page all read it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "fieldwalk/scene/scene.hpp"

namespace fieldwalk {

using Triple = std::array<double, 3>;

/// Numbers are double; choices, colours ("#rrggbb") and text are strings.
using Value = std::variant<double, bool, std::string, Triple>;

enum class Kind { Real, Integer, Switch, Choice, Color, Text, Vector };

/// Which item of a list, and which of a list within that item.
using ItemIndex = std::array<std::size_t, 2>;

struct Setting {
    std::string key;
    std::string label;
    std::string help;  ///< one sentence
    Kind kind = Kind::Real;
    std::string unit;
    double min = 0, max = 0;           ///< of a number, or of each of three
    std::vector<std::string> choices;  ///< of a choice; or the names that a colour takes besides "#rrggbb"
    Value byDefault;
    bool required = false;  ///< in a list's item: the file must give it
    ItemIndex item{};       ///< in a list's item: which
    std::function<Value(const Scene&, ItemIndex)> read;
    std::function<void(Scene&, ItemIndex, const Value&)> store;  ///< unchecked: use `set`

    Value get(const Scene& scene) const { return read(scene, item); }
};

/// The settings outside any list, in the order that users see, with the keys of a group ("gait" in
/// "gait.speed") together.
std::span<const Setting> allSettings();

/// Ignores letter case. Throws InputError, naming the nearest real key, for an unknown one.
const Setting& findSetting(std::string_view key, std::span<const Setting> among = allSettings());

/// Throws InputError, naming the key, for a value of the wrong kind or out of range; the scene then stays.
/// Rules across keys are left to `validate`, so that several keys can change in any order.
void set(Scene& scene, const Setting& setting, const Value& value);

/// As `set`, for text as typed on a command line. The key may be one of a list's item.
void setFromText(Scene& scene, std::string_view key, std::string_view text);

/// Moves a number of a valid scene as far toward `wanted` as its range and `validate` allow.
void setNearestValid(Scene& scene, const Setting& setting, double wanted);

/// The value as `setFromText` reads it.
std::string toText(const Value& value);

/// Between sRGB and a colour setting's "#rrggbb".
std::string hexOf(vec3 color);
vec3 colorOfHex(const std::string& hex);
/// Such as "2.5 to 9" or "dome, gradient".
std::string rangeText(const Setting& setting);

}  // namespace fieldwalk
