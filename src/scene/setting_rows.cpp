#include "setting_rows.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace fieldwalk {
namespace {

/// The double with the float's shortest decimal digits, so that 0.45f is shown and saved as 0.45.
double widened(float value) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    double wide = value;
    std::from_chars(digits.data(), end, wide);
    return wide;
}

}  // namespace

Setting& SettingRows::begin(Description about, Kind kind, Range range) {
    rows_.push_back({std::move(about.key), std::move(about.label), std::move(about.help), kind,
                     std::move(range.unit), range.min, range.max});
    return rows_.back();
}

void SettingRows::add(Description about, const Place<float>& place, Range range) {
    Setting& row = begin(std::move(about), Kind::Real, std::move(range));
    row.get = [place](const Scene& scene) -> Value { return widened(place.read(scene)); };
    row.store = [place](Scene& scene, const Value& value) {
        place.write(scene) = float(std::get<double>(value));
    };
}

void SettingRows::add(Description about, const Place<int>& place, Range range) {
    Setting& row = begin(std::move(about), Kind::Integer, std::move(range));
    row.get = [place](const Scene& scene) -> Value { return double(place.read(scene)); };
    row.store = [place](Scene& scene, const Value& value) {
        place.write(scene) = int(std::get<double>(value));
    };
}

void SettingRows::add(Description about, const Place<bool>& place) {
    Setting& row = begin(std::move(about), Kind::Switch);
    row.get = [place](const Scene& scene) -> Value { return place.read(scene); };
    row.store = [place](Scene& scene, const Value& value) { place.write(scene) = std::get<bool>(value); };
}

void SettingRows::add(Description about, const Place<vec3>& color) {
    Setting& row = begin(std::move(about), Kind::Color);
    row.get = [color](const Scene& scene) -> Value {
        const glm::ivec3 bytes(glm::round(color.read(scene) * 255.0f));
        return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
    };
    row.store = [color](Scene& scene, const Value& value) {
        color.write(scene) = colorFromHex(std::stoul(std::get<std::string>(value).substr(1), nullptr, 16));
    };
}

void SettingRows::add(Description about, const Place<std::string>& place) {
    Setting& row = begin(std::move(about), Kind::Text);
    row.get = [place](const Scene& scene) -> Value { return place.read(scene); };
    row.store = [place](Scene& scene, const Value& value) {
        place.write(scene) = std::get<std::string>(value);
    };
}

void SettingRows::addChoice(Description about, std::vector<std::string> names,
                            std::function<int(const Scene&)> read, std::function<void(Scene&, int)> write) {
    Setting& row = begin(std::move(about), Kind::Choice);
    row.choices = std::move(names);
    row.get = [all = row.choices, index = std::move(read)](const Scene& scene) -> Value {
        return all[index(scene)];
    };
    row.store = [all = row.choices, choose = std::move(write)](Scene& scene, const Value& value) {
        choose(scene, int(std::ranges::find(all, std::get<std::string>(value)) - all.begin()));
    };
}

}  // namespace fieldwalk
