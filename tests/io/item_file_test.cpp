#include "fieldwalk/io/item_file.hpp"

#include "fieldwalk/io/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace fieldwalk;

TEST_CASE("a kept item joins the wardrobe, and never replaces another unasked") {
    const test::ScratchFolder scratch;
    const auto folder = scratch / "new/wardrobe";
    Item mine = Wardrobe::builtIn().at("crown");
    CHECK_THROWS_WITH(keepItem(mine, folder), containsText("built-in"));
    mine.name = "My crown";
    const auto file = keepItem(mine, folder);
    CHECK(readItem(file) == mine);
    CHECK(keepItem(mine, folder) == file);

    Item changed = mine;
    changed.name = "my CROWN";
    changed.parts.front().blend = 0.1f;
    CHECK_THROWS_WITH(keepItem(changed, folder), containsText("is a different item"));
    CHECK(readItem(file) == mine);
    CHECK(keepItem(changed, folder, true) == file);

    writeFile(folder / "broken.toml", "[[part]]\nname = 3\n");
    const LoadedWardrobe loaded = loadWardrobe(folder);
    CHECK(loaded.wardrobe.at("my crown").parts == changed.parts);
    REQUIRE(loaded.problems.size() == 1);
    CHECK_THAT(loaded.problems.front(), containsText("broken.toml:2"));
}
