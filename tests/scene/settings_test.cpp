#include "fieldwalk/scene/settings.hpp"

#include <set>

#include "fieldwalk/base/error.hpp"
#include "support/catch.hpp"
#include "support/random_settings.hpp"

using namespace fieldwalk;

namespace {

bool isNumber(const Setting& setting) { return setting.kind == Kind::Real || setting.kind == Kind::Integer; }

Value otherThanDefault(const Setting& setting, test::Dice& dice) {
    if (setting.kind == Kind::Text) return std::string("text");
    Value value = test::randomValue(setting, dice);
    while (value == setting.get(Scene())) value = test::randomValue(setting, dice);
    return value;
}

}  // namespace

TEST_CASE("every setting is described once, beside the rest of its group") {
    std::set<std::string> keys, groups;
    std::string group;
    for (const Setting& setting : allSettings()) {
        CAPTURE(setting.key);
        CHECK(keys.insert(setting.key).second);
        CHECK(std::ranges::count(setting.key, '.') == 1);
        CHECK(setting.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos);
        CHECK_FALSE(setting.label.empty());
        CHECK(setting.help.ends_with('.'));
        if (isNumber(setting)) {
            CHECK(setting.min < setting.max);
            CHECK_FALSE(setting.unit.empty());
        }
        const std::string own = setting.key.substr(0, setting.key.find('.'));
        if (own != std::exchange(group, own)) CHECK(groups.insert(own).second);
    }
}

TEST_CASE("each setting changes its own value and no other") {
    test::Dice dice(1);
    for (const Setting& setting : allSettings()) {
        CAPTURE(setting.key);
        Scene scene;
        set(scene, setting, otherThanDefault(setting, dice));
        CHECK(scene != Scene());
        CHECK(std::ranges::count_if(allSettings(), [&](const Setting& other) {
                  return other.get(scene) != other.get(Scene());
              }) == 1);
        set(scene, setting, setting.get(Scene()));
        CHECK(scene == Scene());
    }
}

TEST_CASE("a value's text sets the same value") {
    test::Dice dice(2);
    for (int trial = 0; trial < 20; trial++) {
        const Scene scene = test::randomSettings(dice);
        Scene copy;
        for (const Setting& setting : allSettings())
            setFromText(copy, setting.key, toText(setting.get(scene)));
        CHECK(copy == scene);
    }
}

TEST_CASE("a number takes both ends of its range and nothing beyond") {
    for (const Setting& setting : allSettings()) {
        if (!isNumber(setting)) continue;
        CAPTURE(setting.key);
        Scene scene;
        for (const double bad : {setting.min - 1e-6, setting.max + 1e-6, double(NAN), double(INFINITY)})
            CHECK_THROWS_WITH(set(scene, setting, bad), containsText(setting.key));
        CHECK(scene == Scene());
        for (const double end : {setting.min, setting.max}) {
            set(scene, setting, end);
            CHECK(std::get<double>(setting.get(scene)) == end);
        }
    }
}

TEST_CASE("text of the wrong kind is refused with what would do") {
    Scene scene;
    CHECK_THROWS_WITH(setFromText(scene, "figure.heads", "4,5"), containsText("a number from 2.5 to 9"));
    CHECK_THROWS_WITH(setFromText(scene, "chain.links", "2.5"), containsText("a whole number"));
    CHECK_THROWS_WITH(setFromText(scene, "view.mode", "side"), containsText("scene, flat, link"));
    CHECK_THROWS_WITH(setFromText(scene, "view.skeleton", "maybe"), containsText("true, false"));
    CHECK_THROWS_WITH(setFromText(scene, "color.head", "#12345g"), containsText("#rrggbb"));
    CHECK_THROWS_AS(set(scene, findSetting("motion.file"), std::string("a\0b", 3)), InputError);
    CHECK(scene == Scene());
}

TEST_CASE("letter case and spaces do not matter in keys or words") {
    Scene scene;
    setFromText(scene, " View.Mode ", " FLAT ");
    setFromText(scene, "view.skeleton", "On");
    setFromText(scene, "color.floor", "#FF8000");
    CHECK(scene.view.mode == ViewMode::Flat);
    CHECK(scene.view.skeleton);
    CHECK(scene.color[Swatch::Floor] == colorFromHex(0xff8000));
}

TEST_CASE("an unknown key is named with the nearest real one") {
    for (const auto& [typed, meant] : {std::pair("figure.haeds", "figure.heads"),
                                       {"figure.legratio", "figure.leg_ratio"},
                                       {"colour.floor", "color.floor"},
                                       {"gait.heads", "figure.heads"},
                                       {"speed", "gait.speed"},
                                       {"chain", "chain.links"}})
        CHECK_THROWS_WITH(findSetting(typed),
                          fmt::format("unknown key '{}'; the nearest is '{}'", typed, meant));
}

TEST_CASE("a slider stops at the edge of what is valid") {
    Scene scene;
    const Setting& wire = findSetting("chain.r2");
    setNearestValid(scene, wire, wire.max);
    CHECK_NOTHROW(validate(scene));
    CHECK(scene.chain.r2 > Scene().chain.r2);
    scene.chain.r2 *= 1.01f;
    CHECK_THROWS_AS(validate(scene), InputError);
}

TEST_CASE("a slider goes all the way where nothing stops it") {
    Scene scene;
    setNearestValid(scene, findSetting("light.strength"), 1e9);
    setNearestValid(scene, findSetting("chain.links"), 11.6);
    setNearestValid(scene, findSetting("figure.heads"), NAN);
    CHECK(scene.light.strength == findSetting("light.strength").max);
    CHECK(scene.chain.links == 12);
    CHECK(scene.figure == Scene().figure);
}
