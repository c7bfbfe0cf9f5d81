#include "settings/setting_rows.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "fieldwalk/base/text.hpp"

namespace fieldwalk {
namespace {

/// The double with the float's shortest decimal digits, so that 0.45f is shown and saved as 0.45.
double widened(float value) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return parseNumber({digits.data(), end}).value_or(value);
}

/// `toValue` turns what the place holds into a `Held`, and `fromValue` turns it back.
template <typename Held, typename T, typename To, typename From>
Setting& connect(Setting& row, const Place<T>& place, To toValue, From fromValue) {
    row.read = [read = place.read, toValue](const Scene& scene, ItemIndex item) -> Value {
        return Held(toValue(read(scene, item)));
    };
    row.store = [write = place.write, fromValue](Scene& scene, ItemIndex item, const Value& value) {
        write(scene, item) = T(fromValue(std::get<Held>(value)));
    };
    return row;
}

}  // namespace

Setting& SettingRows::begin(Description about, Kind kind, Range range) {
    rows_.push_back({std::move(about.key), std::move(about.label), std::move(about.help), kind,
                     std::move(range.unit), range.min, range.max});
    return rows_.back();
}

Setting& SettingRows::add(Description about, const Place<float>& place, Range range) {
    return connect<double>(begin(std::move(about), Kind::Real, std::move(range)), place, widened,
                           std::identity());
}

Setting& SettingRows::add(Description about, const Place<int>& place, Range range) {
    return connect<double>(begin(std::move(about), Kind::Integer, std::move(range)), place, std::identity(),
                           std::identity());
}

Setting& SettingRows::add(Description about, const Place<vec3>& place, Range range) {
    return connect<Triple>(
        begin(std::move(about), Kind::Vector, std::move(range)), place,
        [](vec3 v) {
            return Triple{widened(v.x), widened(v.y), widened(v.z)};
        },
        [](const Triple& three) { return vec3(three[0], three[1], three[2]); });
}

Setting& SettingRows::add(Description about, const Place<bool>& place) {
    return connect<bool>(begin(std::move(about), Kind::Switch), place, std::identity(), std::identity());
}

Setting& SettingRows::add(Description about, const Place<vec3>& color) {
    return connect<std::string>(begin(std::move(about), Kind::Color), color, hexOf, colorOfHex);
}

Setting& SettingRows::add(Description about, const Place<std::optional<Tint>>& color) {
    Setting& row = begin(std::move(about), Kind::Color);
    row.choices = namesOf(kSwatchNames);
    row.choices.insert(row.choices.begin(), kInherited);
    const auto toName = [](const std::optional<Tint>& tint) -> std::string {
        if (!tint) return kInherited;
        return tint->swatch ? std::string(kSwatchNames[std::size_t(*tint->swatch)]) : hexOf(tint->srgb);
    };
    const auto fromName = [](const std::string& name) -> std::optional<Tint> {
        if (name == kInherited) return std::nullopt;
        if (name.starts_with('#')) return Tint{.srgb = colorOfHex(name)};
        return Tint{Swatch(std::ranges::find(kSwatchNames, name) - kSwatchNames.begin())};
    };
    return connect<std::string>(row, color, toName, fromName);
}

Setting& SettingRows::add(Description about, const Place<std::string>& place) {
    return connect<std::string>(begin(std::move(about), Kind::Text), place, std::identity(), std::identity());
}

Setting& SettingRows::addChoice(Description about, std::vector<std::string> names,
                                std::function<int(const Scene&, ItemIndex)> read,
                                std::function<void(Scene&, ItemIndex, int)> write) {
    Setting& row = begin(std::move(about), Kind::Choice);
    row.choices = std::move(names);
    row.read = [all = row.choices, index = std::move(read)](const Scene& scene, ItemIndex item) -> Value {
        return all[index(scene, item)];
    };
    row.store = [all = row.choices, choose = std::move(write)](Scene& scene, ItemIndex item,
                                                               const Value& value) {
        choose(scene, item, int(std::ranges::find(all, std::get<std::string>(value)) - all.begin()));
    };
    return row;
}

}  // namespace fieldwalk
