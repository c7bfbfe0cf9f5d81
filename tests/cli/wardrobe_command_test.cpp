#include "fieldwalk/io/files.hpp"
#include "program.hpp"
#include "support/catch.hpp"

namespace fieldwalk::test {

TEST_CASE("items are listed, worn and taken off from the command line") {
    const ScratchFolder folder;
    const auto run = [&folder](Words words) {
        return outcomeOf(std::move(words), folder, {"XDG_DATA_HOME=" + folder.path().string()});
    };
    writeFile(folder / "fez.toml",
              "[item]\nkind = \"hat\"\n[[part]]\nname = \"felt\"\non = \"head\"\n"
              "shape = [{ kind = \"cylinder\", at = [0, 1.2, 0], size = [0.5, 0.4, 0.4] }]\n");

    const std::string keys = run({"settings", "--preset", "wizard", "--wear", "fez.toml, cape", "--take-off",
                                  "beard", "--set", "part.fez/felt.blend=0.25"})
                                 .output;
    CHECK_THAT(keys, containsText("part.fez/felt.blend = 0.25") && containsText("part.cape/"));
    CHECK_THAT(keys, !containsText("part.wizard-hat/") && !containsText("part.long-beard/"));

    CHECK(run({"wardrobe", "--import", "fez.toml"}).status == 0);
    CHECK_THAT(run({"wardrobe"}).output,
               containsText("fez") && containsText("top-hat") && containsText("knight"));
    CHECK_THAT(run({"settings", "--wear", "fez"}).output, containsText("part.fez/felt"));

    CHECK_THAT(run({"pose", "--wear", "helm"}).errors, containsText("the nearest is great-helm"));
    CHECK_THAT(run({"pose", "--take-off", "hat"}).errors, containsText("wears no 'hat'"));
    CHECK(run({"pose", "--random", "-1"}).status == 2);
    CHECK(run({"pose", "--random", "1", "--preset", "fox"}).status == 2);
    CHECK(run({"settings", "--random", "1"}).output != run({"settings", "--random", "2"}).output);
}

}  // namespace fieldwalk::test
