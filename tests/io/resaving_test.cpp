// What a scene keeps of its author's own when it is saved again: comments, and paths as they were given.
#include <algorithm>
#include <regex>

#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;

namespace {

const std::string kCommented = R"(# My knight.

Figure.Heads = 5 # taller
# No chain.
[chain] # table
links = 0
# links = 12

[color]
torso = "#6f7784"#steel, "not # text"

# The hat.
[[part]]
name = """hat # one"""
on = 'head' # quoted
along = 0.5 # at its default
shape = [ # shapes
  # The brim.
  { kind = "cylinder", size = [2, 0.1, 2] }, # wide
  { kind = "cylinder", size = [1, 1, 1] }, # crown
  # { kind = "box", size = [1, 1, 1] },
]

# The nose.
[[part]]
name = "nose"
on = "head"
[[part.shape]] # spelled out
kind = "ellipsoid" # round
size = [
  0.2, # across
  0.2, 0.3]

# The end.)";

std::string resaved(const std::string& text, const Scene& scene) {
    return formatScene(scene, "a.toml", {"a.toml", text});
}

std::string resaved(const std::string& text) { return resaved(text, parseScene(text, "a.toml")); }

}  // namespace

TEST_CASE("saving keeps each comment beside what it was written for") {
    const std::string text = resaved(kCommented);
    CHECK(parseScene(text, "a.toml") == parseScene(kCommented, "a.toml"));
    for (const char* expected :
         {"# My knight.\n\nformat", "heads = 5  # taller\n", "# No chain.\n[chain]  # table\n",
          "links = 0\n# links = 12\n", "torso = \"#6f7784\"  #steel, \"not # text\"\n",
          "# The hat.\n[[part]]  # at its default\nname = \"hat # one\"\non = \"head\"  # quoted\n",
          "shape = [  # shapes\n  # The brim.\n  { kind", "[2, 0.1, 2] },  # wide\n",
          "},  # crown\n  # { kind = \"box\", size = [1, 1, 1] },\n]",
          "# The nose.\n[[part]]\nname = \"nose\"",
          "  # spelled out\n  # round\n  { kind = \"ellipsoid\", size = [0.2, 0.2, 0.3] },  # across\n"})
        CHECK_THAT(text, containsText(expected));
    CHECK(text.ends_with("\n\n# The end.\n"));
    CHECK(resaved(text) == text);
    CHECK(resaved("\xEF\xBB\xBF" + std::regex_replace(kCommented, std::regex("\n"), "\r\n")) == text);
    CHECK(resaved(formatScene({}, "a.toml")) == formatScene({}, "a.toml"));
}

TEST_CASE("comments follow items that are renamed, reordered and removed") {
    Scene scene = parseScene(kCommented, "a.toml");
    scene.parts[0].name = "cap";
    std::ranges::reverse(scene.parts[0].shapes);
    std::ranges::reverse(scene.parts);
    const std::string moved = resaved(kCommented, scene);
    CHECK(parseScene(moved, "a.toml") == scene);
    CHECK_THAT(moved, containsText("# The hat.\n[[part]]  # at its default\nname = \"cap\""));
    CHECK_THAT(moved, containsText("# The nose.\n[[part]]\nname = \"nose\""));
    CHECK_THAT(moved, containsText("[2, 0.1, 2] },  # wide\n]"));

    scene.parts.pop_back();
    const std::string fewer = resaved(kCommented, scene);
    CHECK_THAT(fewer, containsText("# The nose.\n[[part]]\nname = \"nose\""));
    CHECK_THAT(fewer, containsText("]\n\n# The hat.\n# quoted\n"));
}

TEST_CASE("saving keeps a clip's path as it was given") {
    namespace fs = std::filesystem;
    const test::ScratchFolder folder;
    for (const char* name : {"scenes", "disk/library", "disk/deep/linked", "elsewhere"})
        fs::create_directories(folder / name);
    fs::create_directory_symlink("../disk/library", folder / "scenes/clips");
    fs::create_directory_symlink("disk/deep/linked", folder / "linked");
    writeFile(folder / "disk/library/a.bvh", "");
    const auto nameIn = [](const fs::path& file) {
        return sceneFromToml(readFile(file, 1 << 20), "").motion.file;
    };

    const fs::path scene = folder / "scenes/s.toml";
    for (const std::string& name : {(folder / "scenes/clips/a.bvh").string(), std::string("clips/a.bvh"),
                                    std::string("./clips/../library/a.bvh")}) {
        CAPTURE(name);
        writeFile(scene, "motion.file = '" + name + "'");
        const SceneOrigin origin = SceneOrigin::read(scene);
        const Scene read = readScene(scene);
        saveScene(read, scene);
        CHECK(nameIn(scene) == name);
        for (const char* copy : {"elsewhere/s.toml", "linked/s.toml"}) {
            saveScene(read, folder / copy, origin);
            CHECK(name.starts_with('/') == nameIn(folder / copy).starts_with('/'));
            CHECK(isSameFile(readScene(folder / copy).motion.file, folder / "disk/library/a.bvh"));
        }
        if (name == "clips/a.bvh") CHECK(nameIn(folder / "elsewhere/s.toml") == "../scenes/clips/a.bvh");
    }
}

TEST_CASE("a scene that could not be opened again is not saved") {
    const test::ScratchFolder folder;
    writeFile(folder / "s.toml", "# precious");
    Scene scene;
    scene.motion.file = "caf\xE9.bvh";
    CHECK_THROWS_WITH(saveScene(scene, folder / "s.toml"), containsText("not UTF-8"));
    CHECK(readFile(folder / "s.toml", 100) == "# precious");
}
