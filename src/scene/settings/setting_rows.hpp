// Makes the rows of the settings table. Each group of keys is declared in a file of its own.
#pragma once

#include <type_traits>

#include "fieldwalk/scene/setting_lists.hpp"

namespace fieldwalk {

/// Finds a setting's place in a scene. Write it with AT, where `item` is the ItemIndex in a list.
template <typename T>
struct Place {
    std::function<T&(Scene&, ItemIndex)> write;
    std::function<const T&(const Scene&, ItemIndex)> read;

    T& operator()(Scene& scene, ItemIndex item) const { return write(scene, item); }
    const T& operator()(const Scene& scene, ItemIndex item) const { return read(scene, item); }
};

template <typename Find>
auto placeOf(Find find) {
    return Place<std::remove_reference_t<std::invoke_result_t<Find, Scene&, ItemIndex>>>{find, find};
}

#define AT(member) \
    placeOf([=](auto& scene, [[maybe_unused]] ItemIndex item) -> auto& { return scene.member; })

struct Description {
    std::string key, label, help;
};

struct Range {
    double min, max;
    std::string unit;
};

inline std::vector<std::string> namesOf(std::span<const std::string_view> names) {
    return {names.begin(), names.end()};
}

/// Each `add` returns the new row, until the next is added.
class SettingRows {
public:
    /// What a part's colour or material is called when it has none of its own.
    static constexpr const char* kInherited = "host";

    Setting& add(Description about, const Place<float>& place, Range range);
    Setting& add(Description about, const Place<int>& place, Range range);
    Setting& add(Description about, const Place<vec3>& place, Range range);
    Setting& add(Description about, const Place<bool>& place);
    Setting& add(Description about, const Place<vec3>& color);
    Setting& add(Description about, const Place<std::optional<Tint>>& color);
    Setting& add(Description about, const Place<std::string>& place);

    /// `names` follow the enum's order.
    template <typename Enum>
    requires std::is_enum_v<Enum> Setting& add(const Description& about, const Place<Enum>& place,
                                               const std::vector<std::string>& names) {
        return addChoice(
            about, names,
            [place](const Scene& scene, ItemIndex item) { return int(place.read(scene, item)); },
            [place](Scene& scene, ItemIndex item, int index) { place.write(scene, item) = Enum(index); });
    }

    template <typename Enum>
    Setting& add(const Description& about, const Place<std::optional<Enum>>& place,
                 std::vector<std::string> names) {
        names.insert(names.begin(), kInherited);
        return addChoice(
            about, std::move(names),
            [place](const Scene& scene, ItemIndex item) {
                const std::optional<Enum> chosen = place.read(scene, item);
                return chosen ? int(*chosen) + 1 : 0;
            },
            [place](Scene& scene, ItemIndex item, int index) {
                place.write(scene, item) = index > 0 ? std::optional(Enum(index - 1)) : std::nullopt;
            });
    }

    std::vector<Setting> take() { return std::move(rows_); }

    /// The rows, as those of each item of a list.
    template <typename Item>
    SettingList takeList(std::string_view key, const Place<std::vector<Item>>& place, std::size_t most) {
        return {
            .key = std::string(key),
            .most = most,
            .rows = take(),
            .size = [place](const Scene& scene, ItemIndex item) { return place.read(scene, item).size(); },
            .resize = [place](Scene& scene, ItemIndex item,
                              std::size_t size) { place.write(scene, item).resize(size); }};
    }

private:
    Setting& begin(Description about, Kind kind, Range range = {});
    Setting& addChoice(Description about, std::vector<std::string> names,
                       std::function<int(const Scene&, ItemIndex)> read,
                       std::function<void(Scene&, ItemIndex, int)> write);

    std::vector<Setting> rows_;
};

void addFigureSettings(SettingRows& rows);
void addFaceSettings(SettingRows& rows);
void addGaitSettings(SettingRows& rows);
void addMotionSettings(SettingRows& rows);
void addChainSettings(SettingRows& rows);
void addStageSettings(SettingRows& rows);
void addCameraSettings(SettingRows& rows);
void addPictureSettings(SettingRows& rows);

/// The shapes of a part or a prop, with lengths in `unit`.
SettingList shapeList(const Place<PartDesign>& part, std::size_t most, const std::string& unit);
SettingList partList();
SettingList keyedMoveList();
SettingList clipList();
SettingList stepList();
SettingList cameraKeyList();
SettingList sceneryList();
SettingList propList();

}  // namespace fieldwalk
