#include "fieldwalk/io/scene_file.hpp"

#include <regex>

#include "fieldwalk/base/error.hpp"
#include "fieldwalk/io/files.hpp"
#include "support/catch.hpp"
#include "support/random_settings.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;
namespace fs = std::filesystem;

namespace {

Scene parsed(std::string_view toml) { return parseScene(toml, "mine.toml"); }

}  // namespace

TEST_CASE("a saved scene holds every value, whatever it is read over") {
    test::Dice dice(3);
    for (int trial = 0; trial < 20; trial++) {
        const Scene scene = test::randomSettings(dice);
        CHECK(parseScene(formatScene(scene, "a.toml"), "a.toml", test::randomSettings(dice)) == scene);
    }
}

TEST_CASE("a saved scene is readable") {
    const std::string text = formatScene({}, "a.toml");
    CHECK_THAT(text, containsText("\nformat = 2\n"));
    CHECK_THAT(text, containsText("\n[figure]\nheads = 4\nleg_ratio = 0.45\n"));
}

TEST_CASE("a scene saved in format 1 still opens") {
    const Scene scene = readScene(fs::path(FIELDWALK_SOURCE_DIR) / "tests/io/format_1.toml");
    CHECK_NOTHROW(validate(scene));
    CHECK(scene.figure.heads == 5.5f);
    CHECK(scene.blend.ratio == 0.7f);
    CHECK(scene.chain.links == 18);
    CHECK(scene.shading.look == Look::Clay);
}

TEST_CASE("a scene as people save it reads like a clean one") {
    Scene wanted;
    wanted.figure.heads = 5;
    wanted.chain.links = 12;
    wanted.view.mode = ViewMode::Flat;
    const std::string clean =
        "format = 1\n[figure]\nheads = 5.0\n[chain]\nlinks = 12\n[view]\nmode = \"flat\"\n";
    for (const std::string& text : std::vector<std::string>{
             clean, std::regex_replace(clean, std::regex("\n"), "\r\n"), "\xEF\xBB\xBF" + clean,
             std::regex_replace(clean, std::regex("\n"), " \t# é\n\n  "),
             "Format = 1.0\n[Figure]\nHEADS=5\n[chain]\nlinks=12.0\n[view]\nmode='Flat'",
             "figure.heads = 5\nchain = {links = 12}\n\"view.mode\" = \"flat\""}) {
        CAPTURE(text);
        CHECK(parsed(text) == wanted);
    }
}

TEST_CASE("a broken scene is refused with its line and cause") {
    for (const auto& [text, message] :
         {std::pair("[figure]\nhaeds = 5",
                    "mine.toml:2: unknown key 'figure.haeds'; the nearest is 'figure.heads'"),
          {"[figure]\nzz = 1\naa = 2", "mine.toml:2: unknown key 'figure.zz'"},
          {"\n\n[figure]\nheads = 40", "mine.toml:4: figure.heads must be a number from 2.5 to 9, not 40"},
          {"figure.heads = nan", "mine.toml:1: figure.heads must be a number"},
          {"figure.heads = [4, 5]", "mine.toml:1: figure.heads takes a single value"},
          {"[figure]\nheads = 5\nHeads = 6", "mine.toml:3: figure.heads is already set on line 2"},
          {"[figure]\nheads = 4,5", "write numbers like 0.5"},
          {"[view]\nmode = flat", "in double quotes"},
          {"# fine\n[figure\n", "mine.toml:2: "},
          {"format = 0", "mine.toml:1: format must be a whole number from 1"},
          {"wings.count = 2\nformat = 3", "mine.toml:2: format 3 is newer than this fieldwalk"}})
        CHECK_THROWS_WITH(parsed(text), containsText(message));
}

TEST_CASE("every truncation of a scene is read or refused with its name") {
    const std::string text = formatScene({}, "mine.toml");
    int refused = 0;
    for (std::size_t length = 0; length < text.size(); length++) {
        try {
            parsed(std::string_view(text).substr(0, length));
        } catch (const InputError& error) {
            refused += std::string_view(error.what()).starts_with("mine.toml:") ? 1 : -int(text.size());
        }
    }
    CHECK(refused > 0);
}

TEST_CASE("a file far larger or deeper than any scene is refused") {
    const test::ScratchFolder folder;
    writeFile(folder / "huge.toml", std::string(2 << 20, '\n'));
    CHECK_THROWS_WITH(readScene(folder / "huge.toml"), containsText("larger than the limit"));
    for (const int depth : {3'900, 200'000}) {
        std::string key = "a";
        for (int i = 0; i < depth; i++) key += ".a";
        CHECK_THROWS_WITH(parsed(key + " = 1"), containsText("mine.toml"));
    }
}

TEST_CASE("a scene finds its clip after their folder has moved") {
    const test::ScratchFolder folder;
    fs::create_directories(folder / "été/scenes");
    Scene scene;
    scene.motion.file = fs::relative(folder / "été/a \"b\"\\\n.bvh").string();
    saveScene(scene, folder / "été/scenes/mine.toml");
    fs::rename(folder / "été", folder / "moved");
    CHECK(readScene(folder / "moved/scenes/mine.toml").motion.file ==
          fs::weakly_canonical(folder / "moved/a \"b\"\\\n.bvh"));
}

TEST_CASE("saving replaces a scene whole and leaves nothing beside it") {
    const test::ScratchFolder folder;
    writeFile(folder / "mine.toml", "old");
    fs::create_hard_link(folder / "mine.toml", folder / "old.toml");
    saveScene({}, folder / "mine.toml");
    CHECK(readScene(folder / "mine.toml") == Scene());
    CHECK(readFile(folder / "old.toml", 100) == "old");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 2);
    CHECK_THROWS_WITH(saveScene({}, folder / "missing/mine.toml"), containsText("missing/mine.toml"));
}

TEST_CASE("every preset is a valid scene") {
    for (const std::string& name : presetNames()) CHECK_NOTHROW(validate(presetScene(name)));
    CHECK(presetScene("Four-Head") == Scene());
    CHECK(presetScene("adult").figure.heads == 7.5f);
    CHECK_THROWS_WITH(presetScene("giraffe"), containsText("four-head"));
}
