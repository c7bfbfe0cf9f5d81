// Makes the rows of the settings table. Each group of keys is declared in a file of its own.
#pragma once

#include <type_traits>

#include "fieldwalk/scene/settings.hpp"

namespace fieldwalk {

/// Finds a setting's place in a scene. Write it with AT, or as a generic lambda that returns a reference.
template <typename T>
struct Place {
    std::function<T&(Scene&)> write;
    std::function<const T&(const Scene&)> read;
};

template <typename Find>
auto placeOf(Find find) {
    return Place<std::remove_reference_t<std::invoke_result_t<Find, Scene&>>>{find, find};
}

#define AT(member) placeOf([=](auto& scene) -> auto& { return scene.member; })

struct Description {
    std::string key, label, help;
};

struct Range {
    double min, max;
    std::string unit;
};

class SettingRows {
public:
    void add(Description about, const Place<float>& place, Range range);
    void add(Description about, const Place<int>& place, Range range);
    void add(Description about, const Place<bool>& place);
    void add(Description about, const Place<vec3>& color);
    void add(Description about, const Place<std::string>& place);

    /// `names` follow the enum's order.
    template <typename Enum>
    requires std::is_enum_v<Enum>
    void add(const Description& about, const Place<Enum>& place, const std::vector<std::string>& names) {
        addChoice(
            about, names, [read = place.read](const Scene& scene) { return int(read(scene)); },
            [write = place.write](Scene& scene, int index) { write(scene) = Enum(index); });
    }

    std::vector<Setting> take() { return std::move(rows_); }

private:
    Setting& begin(Description about, Kind kind, Range range = {});
    void addChoice(Description about, std::vector<std::string> names, std::function<int(const Scene&)> read,
                   std::function<void(Scene&, int)> write);

    std::vector<Setting> rows_;
};

void addFigureSettings(SettingRows& rows);
void addGaitSettings(SettingRows& rows);
void addMotionSettings(SettingRows& rows);
void addChainSettings(SettingRows& rows);
void addPictureSettings(SettingRows& rows);

}  // namespace fieldwalk
