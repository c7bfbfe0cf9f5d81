#include "fieldwalk/scene/wardrobe.hpp"

#include <algorithm>

#include "fieldwalk/scene/random_character.hpp"
#include "fieldwalk/scene/scene_text.hpp"
#include "support/catch.hpp"

using namespace fieldwalk;

namespace {

const Wardrobe& closet() { return Wardrobe::builtIn(); }

Scene wearing(std::initializer_list<const char*> names, Scene scene = {}) {
    for (const char* name : names) closet().wear(scene, closet().at(name));
    return scene;
}

bool isHidden(const Scene& scene, std::string_view part) {
    const auto found = std::ranges::find(scene.parts, part, &PartDesign::name);
    REQUIRE(found != scene.parts.end());
    return found->hidden;
}

}  // namespace

TEST_CASE("an item takes the place of another of its kind, and comes off without a trace") {
    Scene scene = wearing({"cape", "top-hat", "Wizard-Hat", "wizard-hat"});
    CHECK(scene == wearing({"cape", "wizard-hat"}));
    CHECK(isWorn(scene, "wizard-hat"));
    CHECK_FALSE(isWorn(scene, "top-hat"));
    CHECK_NOTHROW(validate(scene));
    closet().takeOff(scene, "wizard-hat");
    closet().takeOff(scene, "cape");
    CHECK(scene == Scene());
}

TEST_CASE("a hat hides the top of the hair for as long as it is worn") {
    CHECK(isHidden(wearing({"fedora", "bun"}), "bun/top"));
    Scene scene = wearing({"bun", "fedora"});
    CHECK(isHidden(scene, "bun/top"));
    CHECK_FALSE(isHidden(scene, "bun/cap"));
    CHECK(isHidden(wearing({"great-helm"}, scene), "bun/cap"));
    closet().takeOff(scene, "fedora");
    CHECK(scene == wearing({"bun"}));
}

TEST_CASE("a part of the user's own outlasts the item that it was on") {
    Scene scene = wearing({"wizard-hat"});
    scene.parts.push_back({.name = "feather", .on = "wizard-hat/crown", .shapes = {{}}});
    scene = wearing({"cap"}, scene);
    CHECK(scene.parts.front().name == "feather");
    CHECK(scene.parts.front().on == "head");
    CHECK(scene.parts.front().along == 0);
    CHECK_NOTHROW(validate(scene));
}

TEST_CASE("an item that would pass the scene's limits is refused, and the scene stays") {
    Scene scene = wearing({"cap"});
    for (std::size_t i = scene.parts.size(); i < kMostParts; i++)
        scene.parts.push_back({.name = std::to_string(i), .on = "hips", .shapes = {{}}});
    const Scene before = scene;
    CHECK_THROWS_WITH(closet().wear(scene, closet().at("wizard-hat")), containsText("limit of 256 parts"));
    CHECK(scene == before);
}

TEST_CASE("parts become an item with their hosts and all that is on them") {
    const Scene scene = wearing({"belt", "wizard-hat"});
    const Item item = itemFromParts(scene, std::array<std::size_t, 1>{2}, "Mine", ItemKind::Hat);
    CHECK(item.parts == closet().at("wizard-hat").parts);
    CHECK(item.covers == closet().at("wizard-hat").covers);
    Scene other;
    closet().wear(other, itemFromToml(itemToToml(item), "Mine", "mine.toml"));
    CHECK(isWorn(other, "mine"));
    CHECK_NOTHROW(validate(other));
    CHECK_THROWS_WITH(itemFromParts(scene, std::array<std::size_t, 1>{0}, "../up", ItemKind::Hat),
                      containsText("will not do"));
}

TEST_CASE("every item survives being written and read") {
    for (const Item& item : closet().items()) CHECK(itemFromToml(itemToToml(item), item.name, "") == item);
}

TEST_CASE("a scene wears items by name, and mistakes are given their line") {
    CHECK(sceneFromToml("wear = [\"cape\", \"Crown\"]", "") == wearing({"cape", "crown"}));
    CHECK_THROWS_WITH(sceneFromToml("\nwear = [\"crwon\"]", "a.toml"),
                      "a.toml:2: unknown item 'crwon'; the nearest is crown");
    CHECK_THROWS_WITH(sceneFromToml("wear = 3", "a.toml"),
                      containsText("a.toml:1: wear takes a list of names"));
    CHECK_THROWS_WITH(itemFromToml("[item]\nkind = \"hut\"", "a", "a.toml"),
                      containsText("a.toml:2: \"hut\" is no kind of item"));
    CHECK_THROWS_WITH(itemFromToml("[item]\nkind = \"hat\"", "a", "a.toml"), containsText("has no [[part]]"));
}

TEST_CASE("each seed gives a valid character of its own, and always the same") {
    Scene last;
    for (std::uint32_t seed = 0; seed < 400; seed++) {
        const Scene scene = randomCharacter(seed);
        CHECK_NOTHROW(validate(scene));
        CHECK(scene.parts.size() >= 4);
        CHECK(scene != last);
        CHECK(scene == randomCharacter(seed, last));
        last = scene;
    }
}

TEST_CASE("a surprise never repeats the outfit that is worn") {
    for (std::uint32_t seed = 0; seed < 200; seed++) {
        const Scene worn = randomCharacter(seed);
        CHECK(surpriseCharacter(seed, worn, {}).parts != worn.parts);
        CHECK(surpriseCharacter(seed, {}, {}) == worn);
    }
}

TEST_CASE("a roll keeps what is locked, and the user's own parts") {
    Scene fox = presetScene("fox");
    fox.parts.push_back({.name = "mole", .on = "head", .shapes = {{}}});
    const Scene dressed = randomCharacter(7, fox, {.outfit = true});
    CHECK(dressed.parts == fox.parts);
    CHECK(dressed.figure != fox.figure);
    // The outfit chose the theme, so the coat is still fur all over.
    CHECK(dressed.color[Swatch::Head] == dressed.color[Swatch::Legs]);

    const Scene rest = randomCharacter(7, fox, {.build = true, .colors = true, .face = true, .walk = true});
    CHECK(rest.parts.front().name == "mole");
    CHECK(rest.parts != fox.parts);
    fox.parts = rest.parts;
    CHECK(rest == fox);
}
