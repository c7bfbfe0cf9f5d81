#include "fieldwalk/scene/scene_text.hpp"

#include "fieldwalk/scene/setting_lists.hpp"
#include "support/catch.hpp"
#include "support/random_parts.hpp"

using namespace fieldwalk;

namespace {

constexpr std::string_view kHat = R"([[part]]
name = "Top hat"
on = "head"
shape = [
  { kind = "cylinder", size = [1, 0.5, 1], color = "torso" },
  { kind = "box", op = "paint", size = [2, 0.1, 2], color = "#ff0000", material = "glow" },
]
)";

Scene fromText(std::string_view toml) { return sceneFromToml(toml, "mine.toml"); }

std::string hatWith(std::string_view old, std::string_view replacement) {
    std::string text(kHat);
    return text.replace(text.find(old), old.size(), replacement);
}

std::string manyParts(int parts, int shapesEach) {
    std::string text;
    for (int i = 0; i < parts; i++) {
        text += "[[part]]\nname = \"p" + std::to_string(i) + "\"\non = \"head\"\nshape = [";
        for (int j = 0; j < shapesEach; j++)
            text += "{kind = 'box', at = [0.1, 0.2, 0.3], size = [0.5, 0.5, 1.5e-1]},";
        text += "]\n";
    }
    return text;
}

}  // namespace

TEST_CASE("parts are saved and read back whole") {
    test::Dice dice(4);
    Scene scene;
    scene.parts = test::randomParts(dice, 30);
    scene.parts.push_back({.name = "a \"b\"\n\\ é", .on = "hips", .shapes = {{.color = Tint{Swatch::Hair}}}});
    CHECK(fromText(sceneToToml(scene)) == scene);
    CHECK(listsToToml(fromText(kHat)) == "\n" + std::string(kHat));
}

TEST_CASE("parts as people type them read like clean ones") {
    CHECK(fromText(
              "[[Part]]\r\nON='head'\r\nName='Top hat'\r\n"
              "[[Part.Shape]]\nKind='Cylinder'\nsize=[1.0,0.5,1]\ncolor=' Torso'\n"
              "[[Part.Shape]]\nkind='box'\nop='PAINT'\nsize=[2,0.1,2]\ncolor='#FF0000'\nmaterial='Glow'") ==
          fromText(kHat));
}

TEST_CASE("a broken part is refused with its line and key") {
    const std::string hat(kHat);
    for (const auto& [text, message] :
         {std::pair(hatWith("\"head\"", "\"hed\""),
                    "mine.toml:3: part.Top hat.on must name an earlier part or a cone"),
          {hatWith("\"head\"", "\"top hat\""), "mine.toml:3: part.Top hat.on"},
          {hat + hatWith("Top", "top"),
           "mine.toml:9: part.top hat.name is already the name of an earlier part"},
          {hatWith("Top hat", "hips"), "mine.toml:2: part.hips.name is already"},
          {hatWith("name = \"Top hat\"", ""), "mine.toml:1: part.1.name is missing"},
          {hatWith("box", "cube"), "mine.toml:6: part.Top hat.shape.2.kind must be one of ellipsoid, box"},
          {hatWith("0.1", "0"), "mine.toml:6: part.Top hat.shape.2.size must be"},
          {hatWith("0.1", "-1"), "mine.toml:6: part.Top hat.shape.2.size must be"},
          {hatWith("0.1", "nan"), "mine.toml:6: part.Top hat.shape.2.size must be"},
          {hatWith("0.1, ", ""), "mine.toml:6: part.Top hat.shape.2.size takes three numbers"},
          {hatWith("size = [1, 0.5, 1], ", ""), "mine.toml:5: part.Top hat.shape.1.size is missing"},
          {hatWith("size", "op = 'carve', size"), "mine.toml:5: part.Top hat.shape.1.op must be add"},
          {hatWith("size", "sise"), "mine.toml:5: unknown key 'sise'; the nearest is 'size'"},
          {hatWith("torso", "tummy"), "mine.toml:5: part.Top hat.shape.1.color must be a colour"},
          {hatWith("[[part]]", "[part]"), "mine.toml:1: part must be a list of tables: write [[part]]"},
          {hat.substr(0, hat.find("shape")), "mine.toml:1: part.Top hat.shape must hold at least one shape"}})
        CHECK_THROWS_WITH(fromText(text), containsText(message));
}

TEST_CASE("a scene holds 256 parts and 1,024 shapes, and no more") {
    CHECK_NOTHROW(validate(fromText(manyParts(256, 4))));
    CHECK_THROWS_WITH(fromText(manyParts(257, 1)),
                      containsText("mine.toml:1025: part has 257 items, and the limit is 256"));
    CHECK_THROWS_WITH(fromText(manyParts(205, 5)),
                      containsText("part.p204.shape takes the scene past its limit of 1024"));
}

TEST_CASE("a part's keys are set by its name") {
    Scene scene = fromText(kHat);
    setFromText(scene, "part.top hat.along", "0.25");
    setFromText(scene, "Part.Top hat.shape.2.size", "[1, 2,3]");
    CHECK(scene.parts[0].along == 0.25f);
    CHECK(scene.parts[0].shapes[1].size == vec3(1, 2, 3));
    CHECK_THROWS_WITH(setFromText(scene, "part.tophat.along", "0"),
                      containsText("the nearest is part.Top hat"));
    CHECK_THROWS_WITH(setFromText(scene, "part.top hat.shape.2.at", "1,2"), containsText("three numbers"));
    setFromText(scene, "part.top hat.on", "tail");
    CHECK_THROWS_WITH(validate(scene), containsText("part.Top hat.on must name"));
}
